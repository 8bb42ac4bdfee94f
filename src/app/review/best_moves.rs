//! The best moves in the position on show. The engine looks ever longer, and then rests.

use crate::app::jobs::Job;
use crate::engine::{Advice, BEST_MOVES, Judgement};
use crate::formats::worker::Request;
use crate::rules::Game;

/// The first look is short, so that there is something to see at once.
const LOOKS_MILLIS: [u16; 4] = [60, 300, 1_200, 3_600];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMoves {
    position: Game,
    found: Vec<Advice>,
    looks: usize,
}

impl BestMoves {
    pub const fn new(position: Game) -> Self {
        Self { position, found: Vec::new(), looks: 0 }
    }

    /// Begins afresh if the position is another.
    pub fn follow(&mut self, position: Game) {
        if position != self.position {
            *self = Self::new(position);
        }
    }

    pub fn job(&self) -> Option<Job> {
        let is_settled =
            !self.found.is_empty() && self.found.iter().all(|it| it.verdict.is_proved());
        let rests = is_settled || self.position.outcome().is_some();
        let &millis = LOOKS_MILLIS.get(self.looks).filter(|_| !rests)?;
        Some(Job::Ask(Request::BestMoves(millis), self.position.clone()))
    }

    pub fn improve(&mut self, moves: Vec<Advice>) {
        (self.found, self.looks) = (moves, self.looks + 1);
    }

    /// The best first. What the review has proved of this position, or recommends in it, stands.
    pub fn list<'a>(&'a self, judgement: Option<&'a Judgement>) -> Vec<&'a Advice> {
        let Some(Judgement { played, better, .. }) = judgement else {
            return self.found.iter().collect();
        };
        let is_listed = |cell| self.found.iter().any(|found| found.cell == cell);
        let is_worth_listing = is_listed(played.cell) || played.verdict.rank() > 0;
        let played = Some(played).filter(|played| played.verdict.is_proved() && is_worth_listing);
        let mut list: Vec<&Advice> = Vec::new();
        for advice in better.iter().chain(&self.found).chain(played) {
            // A proof takes the place of a guess.
            list.retain(|it| {
                it.cell != advice.cell || it.verdict.is_proved() || !advice.verdict.is_proved()
            });
            if list.iter().all(|it| it.cell != advice.cell) {
                let after = list.partition_point(|it| it.verdict.merit() >= advice.verdict.merit());
                list.insert(after, advice);
            }
        }
        list.truncate(BEST_MOVES);
        list
    }
}
