//! The worker's messages, in the form that is public. The page uses the fuller one in `formats::worker`.

use crate::engine::{Advice, Hint, Level, Mistake, Reason, Strength, Verdict};
pub use crate::formats::worker::reply;
use crate::formats::worker::{Report, Request};
use crate::rules::{Cell, Game};

/// Something to ask about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The move that this level plays.
    Move(Level),
    /// A good move.
    Hint,
    /// What each cell leads to.
    Outcomes,
    /// Whether the last move was a mistake.
    Judge,
}

/// The answer to each kind of [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The level's move.
    Move(Cell),
    /// A good move, and why.
    Hint(Hint),
    /// Cells, and what each leads to.
    Outcomes(Vec<(Cell, Verdict)>),
    /// What was wrong with the last move, if anything.
    Judged(Option<Mistake>),
}

impl Question {
    const fn request(self) -> Request {
        match self {
            Self::Move(level) => Request::Move(Strength::Level(level)),
            Self::Hint => Request::Hint,
            Self::Outcomes => Request::Outcomes,
            Self::Judge => Request::Judge(150),
        }
    }

    /// The message for the worker, with the time that it may take.
    pub fn write(self, game: &Game) -> String {
        self.request().write(game)
    }

    /// Reads the worker's reply to this question about this game. A reply that
    /// makes no sense gives `None`, as does a move that the rules forbid.
    pub fn read_answer(self, game: &Game, reply: &str) -> Option<Answer> {
        Some(match self.request().read_report(game, reply)? {
            Report::Move(cell) => Answer::Move(cell),
            Report::Hint(Advice { cell, verdict, .. }) => {
                Answer::Hint(Hint { cell, reason: Reason::of(game, cell), verdict })
            }
            Report::Outcomes(outcomes) => Answer::Outcomes(outcomes),
            Report::Judged(judgement) => Answer::Judged(judgement.mistake()),
            Report::Defended(_) | Report::Won(_) | Report::BestMoves(_) => return None,
        })
    }
}
