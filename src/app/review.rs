//! A review: a copy of a game to step through while the engine judges its moves.

use super::jobs::{Job, Reply};
use crate::engine::{Judgement, Verdict};
use crate::formats::worker::{Report, Request};
use crate::friend::Record;
use crate::rules::{ByMark, Cell, Game};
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
    /// Until the player steps or asks to be shown, it goes by itself to the deciding move.
    pub stays_put: bool,
    /// The last move's first, as each proof helps with the move before.
    judgements: Vec<Judgement>,
    pub has_failed: bool,
}

impl Review {
    /// An `earlier` review of the same game is taken up where it stopped.
    pub fn new(game: Game, subject: Subject, earlier: Option<Self>) -> Self {
        let earlier = earlier.filter(|earlier| earlier.game == game);
        let judgements = earlier.map_or(Vec::new(), |earlier| earlier.judgements);
        let mut review =
            Self { game, subject, at: 0, stays_put: false, judgements, has_failed: false };
        review.go_to_deciding_move();
        review
    }

    /// A mistake shows just before it is made, where Play from here can mend it.
    fn go_to_deciding_move(&mut self) {
        if !self.stays_put {
            self.at = self.deciding_move().unwrap_or(self.game.moves().len());
        }
    }

    /// The index of the mistake that nothing after it made up for.
    pub fn deciding_move(&self) -> Option<usize> {
        let from_the_end = self.judgements.iter().position(|judged| judged.better.is_some())?;
        Some(self.game.moves().len() - 1 - from_the_end)
    }

    /// What is known so far of the move with this index.
    pub fn of_move(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(self.game.moves().len().checked_sub(index + 1)?)
    }

    /// The same for the move that was played next, if the game came through this position.
    pub fn of_move_in(&self, game: &Game) -> Option<&Judgement> {
        let index = game.moves().len();
        self.of_move(index).filter(|_| self.game.rewound_to(index) == *game)
    }

    /// The moves that prove what is said of the position on show.
    pub fn claimed_line(&self) -> Option<&[Cell]> {
        match self.of_move(self.at) {
            Some(Judgement { played, better: Some(better), .. }) => {
                Some(if matches!(better.verdict, Verdict::Win(_)) {
                    &better.line
                } else {
                    &played.line
                })
            }
            _ => self.of_move(self.at.checked_sub(1)?)?.played.line.get(1..),
        }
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

    pub const fn judged(&self) -> usize {
        self.judgements.len()
    }

    pub fn job(&self) -> Option<Job> {
        let unjudged = self.game.moves().len() - self.judged();
        let request = Request::Judge { is_decided: self.deciding_move().is_some() };
        (unjudged > 0 && !self.has_failed)
            .then(|| Job::Ask(request, self.game.rewound_to(unjudged)))
    }

    pub fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Engine(Report::Judged(judgement)) => self.judgements.push(judgement),
            _ => self.has_failed = true,
        }
        self.go_to_deciding_move();
    }
}
