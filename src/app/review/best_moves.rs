//! The best moves in the position on screen, from a series of ever longer searches.

use std::cmp::Reverse;

use crate::app::jobs::Job;
use crate::engine::{Advice, BEST_MOVES, Judgement};
use crate::formats::worker::Question;
use crate::rules::Game;

/// The time for each search. The first is short, so that there is something to see at once.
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

    /// Starts again if the position has changed.
    pub fn set_position(&mut self, position: Game) {
        if position != self.position {
            *self = Self::new(position);
        }
    }

    pub fn job(&self) -> Option<Job> {
        let is_settled =
            !self.found.is_empty() && self.found.iter().all(|advice| advice.verdict.is_proved());
        let rests = is_settled || self.position.outcome().is_some();
        let &millis = LOOKS_MILLIS.get(self.looks).filter(|_| !rests)?;
        Some(Job::Ask(Question::BestMoves(millis), self.position.clone()))
    }

    pub fn improve(&mut self, moves: Vec<Advice>) {
        (self.found, self.looks) = (moves, self.looks + 1);
    }

    /// The moves to show, best first. The review's proofs and its recommended move override these
    /// searches.
    pub fn list<'a>(&'a self, judgement: Option<&'a Judgement>) -> Vec<&'a Advice> {
        let Some(Judgement { played, better, .. }) = judgement else {
            return self.found.iter().collect();
        };
        let is_listed = |cell| self.found.iter().any(|found| found.cell == cell);
        let is_worth_listing = is_listed(played.cell) || played.verdict.sign() > 0;
        let played = Some(played).filter(|played| played.verdict.is_proved() && is_worth_listing);
        let mut list: Vec<&Advice> = Vec::new();
        for advice in better.iter().chain(&self.found).chain(played) {
            // A proof replaces an estimate of the same move.
            list.retain(|listed| {
                listed.cell != advice.cell
                    || listed.verdict.is_proved()
                    || !advice.verdict.is_proved()
            });
            if list.iter().all(|listed| listed.cell != advice.cell) {
                list.push(advice);
            }
        }
        list.sort_by_key(|advice| Reverse(advice.verdict.sort_key()));
        list.truncate(BEST_MOVES);
        list
    }
}
