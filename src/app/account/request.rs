//! What the account asks of the engine.

use crate::app::jobs::Job;
use crate::formats::worker::Question;
use crate::rules::{Cell, Game};

/// A question for the engine, with the position that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub game: Game,
    pub question: Question,
}

impl Request {
    pub fn job(&self) -> Job {
        Job::Ask(self.question.clone(), self.game.clone())
    }

    /// How long a look may take.
    pub const fn millis(&self) -> Option<u16> {
        if let Question::Look(millis, _) = self.question { Some(millis) } else { None }
    }

    /// The whole of a win from `position`, given the engine's answer to a request to play it out.
    pub fn whole_line(&self, position: &Game, answer: &[Cell]) -> Vec<Cell> {
        [&self.game.moves()[position.moves().len()..], answer].concat()
    }
}
