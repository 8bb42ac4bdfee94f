//! The puzzles while they are on screen. Their list is fetched first.

use super::session::{Message, Purpose, Session};
use super::solved::Solved;
use super::text;
use crate::app::board::Demonstration;
use crate::app::jobs::{Job, Reply};
use crate::app::storage::Stored;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzles {
    /// On the way to the puzzle with this index, or else to the first that is unsolved.
    Loading(Option<usize>),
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
        solved: &mut Stored<Solved>,
    ) -> Option<Action> {
        match self {
            Self::Open(session) => session.handle_reply(purpose, reply, solved),
            Self::Loading(wanted) => {
                let Reply::Fetched(file) = reply else { return Some(Action::Unavailable) };
                let Some(list) = text::read(&file) else { return Some(Action::Unavailable) };
                let wanted = wanted.filter(|&index| index < list.len());
                let index = wanted.unwrap_or_else(|| solved.next(0, list.len()));
                *self = Self::Open(Box::new(Session::new(list, index, solved)));
            }
        }
        None
    }
}
