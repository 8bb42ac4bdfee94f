//! The puzzles while they are on screen: the list, and the attempt at one of them.

use std::sync::Arc;

use super::jobs::{Delay, Job, Reply};
use crate::engine::Defence;
use crate::formats::worker::{Report, Request};
use crate::puzzle::{Attempt, Puzzle, Stage};

/// The defence waits, so that a person sees their own move first.
const REPLY_MILLIS: u32 = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// Shared, as the model is copied for every message.
    pub list: Arc<[Puzzle]>,
    pub index: usize,
    pub attempt: Attempt,
    defence: Option<Defence>,
    pub has_failed: bool,
}

impl Practice {
    pub fn new(list: Arc<[Puzzle]>, index: usize) -> Self {
        let attempt = Attempt::new(list[index].clone());
        Self { list, index, attempt, defence: None, has_failed: false }
    }

    pub fn job(&self) -> Option<Job> {
        match self.attempt.stage() {
            Stage::Defending(_) if self.defence.is_some() => {
                Some(Job::Wait(Delay::Defence, REPLY_MILLIS))
            }
            Stage::Defending(left) if !self.has_failed => {
                Some(Job::Ask(Request::Defend(left), self.attempt.game.clone()))
            }
            _ => None,
        }
    }

    pub fn hear(&mut self, reply: Reply) {
        match (reply, self.defence.take()) {
            (_, Some(defence)) => self.attempt.defend(defence),
            (Reply::Engine(Report::Defended(defence)), _) => self.defence = Some(defence),
            _ => self.has_failed = true,
        }
    }

    pub fn can_try_again(&self) -> bool {
        self.has_failed || self.attempt.stage().wrong_move().is_some()
    }

    pub fn try_again(&mut self) {
        self.attempt.take_back();
        self.has_failed = false;
    }
}
