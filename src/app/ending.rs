//! How the game on the board has ended, wherever the player is.

use super::model::{Mode, Model};
use crate::rules::{Mark, Outcome};
use crate::series::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    /// Whether it was won, in play, by someone at this screen.
    pub is_a_persons_win: bool,
}

impl Ending {
    /// The class that gives whatever shows the result its colour.
    pub const fn class(self) -> &'static str {
        match self.outcome {
            Outcome::Won(Mark::X) => "x",
            Outcome::Won(Mark::O) => "o",
            Outcome::Draw => "drawn",
        }
    }
}

impl Model {
    pub fn ending(&self) -> Option<Ending> {
        let round = &self.series.history.current;
        let outcome = match &self.mode {
            Mode::Playing if self.demonstration.is_none() => round.outcome(),
            Mode::Match(visit) => visit.record.shown().0.outcome(),
            _ => self.game().outcome(),
        }?;
        let is_a_persons_win = match (outcome, &self.mode) {
            _ if self.demonstration.is_some() => false,
            (Outcome::Won(mark), Mode::Puzzle(practice)) => practice.attempt.solver() == mark,
            (Outcome::Won(mark), Mode::Playing) => {
                round.credited.is_some_and(|seats| seats[mark] == Seat::HUMAN)
            }
            (Outcome::Won(mark), Mode::Match(visit)) => visit.record.side == mark,
            _ => false,
        };
        Some(Ending { outcome, is_a_persons_win })
    }
}
