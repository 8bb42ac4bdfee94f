//! A review: a copy of a game to step through while the engine judges its moves.

use super::jobs::{Job, Reply};
use crate::engine::Mistake;
use crate::formats::messages::{Answer, Question, Request};
use crate::friend::Record;
use crate::rules::{ByMark, Game};
use crate::series::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewMessage {
    First,
    Previous,
    Next,
    Last,
    /// Show the game after this many moves.
    GoTo(usize),
    PlayFromHere,
    Close,
}

/// Where the game comes from, which is where closing the review returns to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The player's own: the game on the board, or the previous one.
    Own {
        seats: ByMark<Seat>,
        is_previous: bool,
    },
    Match(Box<Record>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub game: Game,
    pub subject: Subject,
    /// How many moves are on the board.
    pub at: usize,
    /// How many moves have been judged. That starts from the end, as each proof
    /// helps with the move before.
    pub judged: usize,
    /// By the index of the move, earliest first.
    pub mistakes: Vec<(usize, Mistake)>,
    pub has_failed: bool,
}

impl Review {
    pub fn new(game: Game, subject: Subject) -> Self {
        let at = game.moves().len();
        Self { game, subject, at, judged: 0, mistakes: Vec::new(), has_failed: false }
    }

    pub fn shown(&self) -> Game {
        self.game.rewound_to(self.at)
    }

    /// How many moves would be on the board after this message.
    pub fn destination(&self, message: ReviewMessage) -> usize {
        let count = match message {
            ReviewMessage::First => 0,
            ReviewMessage::Previous => self.at.saturating_sub(1),
            ReviewMessage::Next => self.at + 1,
            ReviewMessage::Last => usize::MAX,
            ReviewMessage::GoTo(count) => count,
            ReviewMessage::PlayFromHere | ReviewMessage::Close => self.at,
        };
        count.min(self.game.moves().len())
    }

    pub fn allows(&self, message: ReviewMessage) -> bool {
        match message {
            ReviewMessage::PlayFromHere => self.shown().outcome().is_none(),
            ReviewMessage::GoTo(_) | ReviewMessage::Close => true,
            step => self.destination(step) != self.at,
        }
    }

    fn unjudged(&self) -> usize {
        self.game.moves().len() - self.judged
    }

    pub fn job(&self) -> Option<Job> {
        (self.unjudged() > 0 && !self.has_failed).then(|| {
            Job::Ask(Request::Advice(Question::Judge), self.game.rewound_to(self.unjudged()))
        })
    }

    pub fn hear(&mut self, reply: &Reply) {
        let Reply::Engine(Answer::Judged(mistake)) = *reply else {
            self.has_failed = true;
            return;
        };
        self.judged += 1;
        if let Some(mistake) = mistake {
            self.mistakes.insert(0, (self.unjudged(), mistake));
        }
    }
}
