//! The state that both devices share, and the total order that decides between two versions of it.

use super::match_game::MatchGame;
use super::terms::Terms;
use crate::rules::{ByMark, Mark, Shape};
use crate::series::Tally;

/// The most games in a match, and take-backs in a game. Play stops here, so every state can be read
/// back.
pub const MAX_COUNT: u32 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// 128 random bits in hexadecimal. Anyone who knows the id can play.
    pub id: String,
    /// Whether the id is a secret that the relay never gets. Version 1.2 and earlier had no sealing.
    pub is_sealed: bool,
    /// How often the inviter has changed the terms, so that the latest choice stands.
    pub changes_of_terms: u32,
    /// The number of the current game, from 1. A game begins with its first move or, if that is
    /// the friend's, with `New game`.
    pub number: u32,
    /// The score before the current game.
    pub score_before: Tally,
    pub current: MatchGame,
    /// How many moves have been taken back in the current game, while it goes on.
    pub take_backs: u32,
    /// Who took back the last of them. Version 1.2 did not say.
    pub taker: Option<Mark>,
    /// The game before, so that a friend who has not seen its end still can.
    pub previous: Option<MatchGame>,
    /// Whether O has opened the link.
    pub is_joined: bool,
    /// The name that each player has given themselves, after how often they have changed it.
    pub names: ByMark<(u32, String)>,
}

impl Match {
    pub fn new(id: String, is_sealed: bool, terms: Terms) -> Self {
        let (current, score_before) = (terms.start(&id, 1), Tally::default());
        Self {
            id,
            is_sealed,
            changes_of_terms: 0,
            number: 1,
            score_before,
            current,
            take_backs: 0,
            taker: None,
            previous: None,
            is_joined: false,
            names: ByMark::default(),
        }
    }

    /// The match as it was before anything happened.
    pub fn blank(&self) -> Self {
        Self::new(self.id.clone(), self.is_sealed, self.terms())
    }

    pub fn terms(&self) -> Terms {
        Terms { shape: self.shape(), has_even_openings: !self.current.game.set_up().is_empty() }
    }

    pub const fn shape(&self) -> Shape {
        self.current.game.shape()
    }

    pub fn tally(&self) -> Tally {
        self.current.outcome().map_or(self.score_before, |outcome| self.score_before.with(outcome))
    }

    pub fn has_begun(&self) -> bool {
        self.progress() > [1, 0, 0, 0]
    }

    /// Whether the current game is over, and there can be another.
    pub fn can_go_on(&self) -> bool {
        self.current.outcome().is_some() && self.number < MAX_COUNT
    }

    pub fn can_take_back(&self, side: Mark) -> bool {
        let is_unanswered = self.current.is_turn_of(side.other()) && self.current.game.has_begun();
        is_unanswered && self.take_backs < MAX_COUNT
    }

    /// The match with its next game set up. The current one must be over.
    pub fn next(&self) -> Self {
        Self {
            number: self.number + 1,
            score_before: self.tally(),
            current: self.terms().start(&self.id, self.number + 1),
            previous: Some(self.current.clone()),
            ..self.clone()
        }
    }

    /// Whether `other` is a version of this match. The board may differ only if play has not begun
    /// in one of them, since an invitation can change its board after the link was sent.
    pub fn can_merge(&self, other: &Self) -> bool {
        (&self.id, self.is_sealed) == (&other.id, other.is_sealed)
            && (self.shape() == other.shape() || !self.has_begun() || !other.has_begun())
    }

    /// Compares two versions by the total order. Every device keeps the furthest that it has seen.
    pub fn is_further_than(&self, other: &Self) -> bool {
        (self.progress(), self.changes_of_terms, self.tie_break())
            > (other.progress(), other.changes_of_terms, other.tie_break())
    }

    /// All that two versions know: the further one's games, each side's latest name, and whether the
    /// friend has joined. The order in which versions are merged makes no difference.
    pub fn merged_with(&self, other: &Self) -> Self {
        Self {
            is_joined: self.is_joined || other.is_joined,
            names: ByMark::from_fn(|mark| (&self.names[mark]).max(&other.names[mark]).clone()),
            ..if other.is_further_than(self) { other } else { self }.clone()
        }
    }

    /// Whether this version knows anything that `other` does not.
    pub fn has_news_for(&self, other: &Self) -> bool {
        other.merged_with(self) != *other
    }

    /// Whether the last move of `earlier` is an answer that this version has lost, because the answered
    /// move was being taken back.
    pub fn has_lost_the_answer_of(&self, earlier: &Self) -> bool {
        let (game, answered) = (&self.current.game, &earlier.current.game);
        self.number == earlier.number
            && self.take_backs > earlier.take_backs
            && answered.has_begun()
            && self.taker == Some(answered.turn())
            && !game.moves().starts_with(answered.moves())
            && (self.take_backs == earlier.take_backs + 1
                || !game.moves().starts_with(&answered.moves()[..answered.moves().len() - 1]))
    }

    /// Whether this version has got further in play.
    pub fn has_moved_on_from(&self, other: &Self) -> bool {
        self.progress() > other.progress()
    }

    /// Moves plus twice the take-backs. A take-back removes a move but adds two, so it counts as
    /// progress.
    pub fn progress_in_the_game(&self) -> u64 {
        self.current.game.moves_made().len() as u64 + 2 * u64::from(self.take_backs)
    }

    /// The main part of the order. A finished game outranks an unfinished one, so a resignation
    /// survives a move that crossed it. At equal progress more moves win, so an answer survives a
    /// take-back that crossed it.
    fn progress(&self) -> [u64; 4] {
        let (is_over, moves) =
            (self.current.outcome().is_some(), self.current.game.moves_made().len());
        [self.number.into(), is_over.into(), self.progress_in_the_game(), moves as u64]
    }

    /// Orders versions with equal progress. Any order will do, as long as every device uses the
    /// same.
    fn tie_break(&self) -> impl Ord {
        let (previous, shape) = (self.previous.as_ref().map(MatchGame::fingerprint), self.shape());
        let board = [shape.columns(), shape.rows(), shape.line(), shape.rule() as usize];
        (
            self.current.fingerprint(),
            previous,
            Mark::BOTH.map(|mark| self.score_before.wins[mark]),
            board,
            self.taker.map(Mark::value),
        )
    }
}
