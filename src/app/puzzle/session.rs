//! The puzzles once their list has come: the attempt at one of them, and going on to another.

use super::attempt::{Attempt, Stage};
use super::position::Puzzle;
use super::solved::{Solved, of_the_day};
use crate::app::board::Demonstration;
use crate::app::jobs::{Job, Reply};
use crate::app::storage::Stored;
use crate::engine::Defence;
use crate::formats::worker::{Report, Request};
use crate::rules::Cell;

/// The defence waits, so that a person sees their own move first.
const REPLY_MILLIS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Played(Cell),
    TryAgain,
    ShowMe,
    /// The next that is unsolved.
    Next,
    Picked(usize),
    Today,
}

/// What a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    List,
    Date,
    Defence,
    BeforeDefence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub list: Vec<Puzzle>,
    pub index: usize,
    pub attempt: Attempt,
    defence: Option<Defence>,
    pub has_failed: bool,
    wants_todays: bool,
}

impl Session {
    pub fn new(list: Vec<Puzzle>, index: usize) -> Self {
        let attempt = Attempt::new(list[index].clone());
        Self { list, index, attempt, defence: None, has_failed: false, wants_todays: false }
    }

    pub fn can_try_again(&self) -> bool {
        self.has_failed || self.attempt.stage().wrong_move().is_some()
    }

    /// Returns the solution, if the player has given up.
    pub fn update(
        &mut self,
        message: Message,
        solved: &mut Stored<Solved>,
    ) -> Option<Demonstration> {
        match message {
            Message::Played(cell) => {
                self.attempt.play(cell);
                if self.attempt.stage() == Stage::Solved && !solved.has(self.index) {
                    solved.edit().indices.push(self.index);
                }
            }
            Message::TryAgain => {
                self.attempt.take_back();
                self.has_failed = false;
            }
            Message::ShowMe => {
                self.open(self.index);
                let Puzzle { game, solution } = &self.attempt.puzzle;
                return Demonstration::new(game, solution);
            }
            Message::Next => self.open(solved.next(self.index + 1, self.list.len())),
            Message::Picked(index) => self.open(index % self.list.len()),
            Message::Today => self.wants_todays = true,
        }
        None
    }

    pub fn job(&self) -> Option<(Purpose, Job)> {
        match self.attempt.stage() {
            _ if self.wants_todays => Some((Purpose::Date, Job::ReadDate)),
            Stage::Defending(_) if self.defence.is_some() => {
                Some((Purpose::BeforeDefence, Job::Wait(REPLY_MILLIS)))
            }
            Stage::Defending(left) if !self.has_failed => {
                Some((Purpose::Defence, Job::Ask(Request::Defend(left), self.attempt.game.clone())))
            }
            _ => None,
        }
    }

    pub fn handle_reply(&mut self, purpose: Purpose, reply: Reply) {
        match (purpose, reply) {
            (Purpose::Date, Reply::Date(day)) => self.open(of_the_day(day, self.list.len())),
            (Purpose::Date | Purpose::List, _) => self.wants_todays = false,
            (Purpose::Defence, Reply::Engine(Report::Defended(defence))) => {
                self.defence = Some(defence);
            }
            (Purpose::Defence, _) => self.has_failed = true,
            (Purpose::BeforeDefence, _) => {
                if let Some(defence) = self.defence.take() {
                    self.attempt.defend(defence);
                }
            }
        }
    }

    fn open(&mut self, index: usize) {
        (self.index, self.attempt) = (index, Attempt::new(self.list[index].clone()));
        (self.defence, self.has_failed, self.wants_todays) = (None, false, false);
    }
}
