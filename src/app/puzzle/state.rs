//! The puzzles while they are on screen. Their list is fetched first.

use super::session::{Message, Purpose, Session};
use super::solved::{Solved, index_of};
use super::text;
use crate::app::board::Demonstration;
use crate::app::jobs::{Job, Reply};
use crate::app::storage::Stored;
use crate::formats::moves;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzles {
    /// On the way to this bookmark or, if it is empty, to the first puzzle that is unsolved.
    Loading(String),
    Open(Box<Session>),
}

pub enum Action {
    Demonstrate(Demonstration),
    /// The list could not be had.
    Unavailable,
}

impl Puzzles {
    pub fn allows(&self, message: Message) -> bool {
        match self {
            Self::Loading(_) => false,
            Self::Open(session) => message != Message::TryAgain || session.can_try_again(),
        }
    }

    pub fn update(&mut self, message: Message, solved: &mut Stored<Solved>) -> Option<Action> {
        let Self::Open(session) = self else { return None };
        session.update(message, solved).map(Action::Demonstrate)
    }

    /// The puzzle's number, and the moves made in it.
    pub fn bookmark(&self) -> String {
        match self {
            Self::Loading(bookmark) => bookmark.clone(),
            Self::Open(session) => {
                let (attempt, number) = (&session.attempt, session.index + 1);
                format!("{number} {}", moves::write(attempt.game.shape(), attempt.moves_to_keep()))
            }
        }
    }

    pub fn job(&self) -> Option<(Purpose, Job)> {
        match self {
            Self::Loading(_) => Some((Purpose::List, Job::Fetch("puzzles"))),
            Self::Open(session) => session.job(),
        }
    }

    pub fn handle_reply(
        &mut self,
        purpose: Purpose,
        reply: Reply,
        solved: &Solved,
    ) -> Option<Action> {
        match self {
            Self::Open(session) => session.handle_reply(purpose, reply),
            Self::Loading(bookmark) => {
                let Reply::Fetched(file) = reply else { return Some(Action::Unavailable) };
                let Some(list) = text::read(&file) else { return Some(Action::Unavailable) };
                let (number, played) = bookmark.split_once(' ').unwrap_or((bookmark, ""));
                let index = index_of(number).filter(|&index| index < list.len());
                let next = solved.next(0, list.len());
                let mut session = Session::new(list, index.unwrap_or(next));
                let played = moves::cells(session.attempt.game.shape(), played);
                session.attempt.replay(if index.is_some() { &played } else { &[] });
                *self = Self::Open(Box::new(session));
            }
        }
        None
    }
}
