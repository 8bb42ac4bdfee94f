//! What both devices share, and the order that decides between two versions of it.

use super::match_game::MatchGame;
use super::terms::Terms;
use crate::rules::{Mark, Shape};
use crate::series::Tally;

/// The most games in a match, and take-backs in a game. Nothing goes past it, so whatever is written can be read.
pub const MOST: u32 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// 128 random bits in hexadecimal. Whoever knows it can play.
    pub id: String,
    /// The number of the current game, from 1. A game begins with its first move.
    pub number: u32,
    /// The score before the current game.
    pub banked: Tally,
    pub current: MatchGame,
    /// How many moves have been taken back in the current game, while it goes on.
    pub take_backs: u32,
    /// Kept so that a friend who has yet to see its end still can.
    pub previous: Option<MatchGame>,
    /// Whether O has opened the link.
    pub is_joined: bool,
}

impl Match {
    pub fn new(id: String, terms: Terms) -> Self {
        let (current, banked) = (terms.start(&id, 1), Tally::default());
        Self { id, number: 1, banked, current, take_backs: 0, previous: None, is_joined: false }
    }

    /// The match as it was before anything happened.
    pub fn blank(&self) -> Self {
        Self::new(self.id.clone(), self.terms())
    }

    pub fn terms(&self) -> Terms {
        Terms { shape: self.shape(), has_even_openings: !self.current.game.opening().is_empty() }
    }

    pub const fn shape(&self) -> Shape {
        self.current.game.shape()
    }

    pub fn tally(&self) -> Tally {
        self.current.outcome().map_or(self.banked, |outcome| self.banked.with(outcome))
    }

    pub fn has_begun(&self) -> bool {
        self.progress() > [1, 0, 0, 0]
    }

    /// Whether the current game is over, and there can be another.
    pub fn can_go_on(&self) -> bool {
        self.current.outcome().is_some() && self.number < MOST
    }

    pub fn can_take_back(&self, side: Mark) -> bool {
        let is_unanswered = self.current.is_turn_of(side.other()) && self.current.game.has_begun();
        is_unanswered && self.take_backs < MOST
    }

    /// The match with its next game set up. The current one must be over.
    pub fn next(&self) -> Self {
        Self {
            number: self.number + 1,
            banked: self.tally(),
            current: self.terms().start(&self.id, self.number + 1),
            previous: Some(self.current.clone()),
            ..self.clone()
        }
    }

    /// An invitation may have changed its board after its link was sent. Once play has begun, the board stays.
    pub fn can_merge(&self, other: &Self) -> bool {
        self.id == other.id
            && (self.shape() == other.shape() || !self.has_begun() || !other.has_begun())
    }

    /// The one total order.
    pub fn is_further_than(&self, other: &Self) -> bool {
        (self.progress(), self.is_joined, self.tie_break())
            > (other.progress(), other.is_joined, other.tie_break())
    }

    /// Whether it is further by more than a friend's joining.
    pub fn has_moved_on_from(&self, other: &Self) -> bool {
        self.progress() > other.progress()
    }

    /// A take-back removes one move and adds two, so it is a step forwards like any move.
    pub fn progress_in_the_game(&self) -> u64 {
        self.current.game.moves_made().len() as u64 + 2 * u64::from(self.take_backs)
    }

    /// A finished game is further than any unfinished one, so a resignation stands if a move crossed it.
    /// At equal progress more moves are further, so an answer stands if a take-back crossed it.
    fn progress(&self) -> [u64; 4] {
        let (is_over, moves) =
            (self.current.outcome().is_some(), self.current.game.moves_made().len());
        [self.number.into(), is_over.into(), self.progress_in_the_game(), moves as u64]
    }

    /// Any rule will do, so long as every device has the same.
    fn tie_break(&self) -> impl Ord {
        let (previous, shape) = (self.previous.as_ref().map(MatchGame::fingerprint), self.shape());
        let board = [shape.columns(), shape.rows(), shape.line(), shape.is_exact().into()];
        (self.current.fingerprint(), previous, Mark::BOTH.map(|mark| self.banked.wins[mark]), board)
    }
}
