//! What both devices share, and the order that decides between two versions of it.

use super::match_game::MatchGame;
use crate::rules::{Mark, Shape};
use crate::series::Tally;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// 128 random bits in hexadecimal. Whoever knows it can play.
    pub id: String,
    /// The number of the current game, from 1. A game begins with its first move.
    pub number: u32,
    /// The score before the current game.
    pub banked: Tally,
    pub current: MatchGame,
    /// Kept so that a friend who has yet to see its end still can.
    pub previous: Option<MatchGame>,
    /// Whether O has opened the link.
    pub is_joined: bool,
}

impl Match {
    pub fn new(id: String, shape: Shape) -> Self {
        let current = MatchGame::new(shape, 1);
        Self { id, number: 1, banked: Tally::default(), current, previous: None, is_joined: false }
    }

    pub const fn shape(&self) -> Shape {
        self.current.game.shape()
    }

    pub fn tally(&self) -> Tally {
        self.current.outcome().map_or(self.banked, |outcome| self.banked.with(outcome))
    }

    /// The match with its next game set up. The current one must be over.
    pub fn next(&self) -> Self {
        Self {
            number: self.number + 1,
            banked: self.tally(),
            current: MatchGame::new(self.shape(), self.number + 1),
            previous: Some(self.current.clone()),
            ..self.clone()
        }
    }

    /// The one total order. A finished game is further than any unfinished one, so
    /// that a resignation stands even if a move crossed it on the way.
    pub fn is_further_than(&self, other: &Self) -> bool {
        self.progress() > other.progress()
            || self.progress() == other.progress() && self.tie_break() > other.tie_break()
    }

    fn progress(&self) -> [usize; 4] {
        let (is_over, moves) = (self.current.outcome().is_some(), self.current.game.moves().len());
        [self.number as usize, is_over.into(), moves, self.is_joined.into()]
    }

    /// Any rule will do, so long as every device has the same.
    fn tie_break(&self) -> impl Ord {
        let previous = self.previous.as_ref().map(MatchGame::fingerprint);
        (self.current.fingerprint(), previous, Mark::BOTH.map(|mark| self.banked.wins[mark]))
    }
}
