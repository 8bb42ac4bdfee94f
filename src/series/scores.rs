//! Results, counted separately for each pairing of players.

use super::Player;
use crate::rules::{ByMark, Outcome};

/// One pairing's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won by each side.
    pub wins: ByMark<u32>,
    /// Games drawn.
    pub draws: u32,
}

impl Tally {
    /// With one more result counted.
    pub(crate) fn with(mut self, outcome: Outcome) -> Self {
        let count = match outcome {
            Outcome::Won(mark) => &mut self.wins[mark],
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}

/// A tally for each pairing that has finished a game: 36 at most.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(pub Vec<(ByMark<Player>, Tally)>);

impl Scores {
    pub fn of(&self, pairing: ByMark<Player>) -> Tally {
        self.0
            .iter()
            .find(|&&(players, _)| players == pairing)
            .map_or(Tally::default(), |&(_, tally)| tally)
    }

    pub fn add(&mut self, pairing: ByMark<Player>, outcome: Outcome) {
        let tally = self.of(pairing).with(outcome);
        self.0.retain(|&(players, _)| players != pairing);
        self.0.push((pairing, tally));
    }
}
