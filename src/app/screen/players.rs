//! Who plays the game on the board, and their scores.

use super::headline::Name;
use crate::app::board::Piece;
use crate::engine::Level;
use crate::language::{say, text};
use crate::rules::ByMark;
use crate::series::{Player, Seat, Tally};

/// Both sides and their scores. Holds message keys rather than words, so it suits any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    pub sides: ByMark<Side>,
    pub tally: Tally,
    pub scores_of: ScoresOf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub name: Name,
    /// The name as it was typed: empty, if `name` is the default.
    pub given_name: String,
    /// The message key of a word or two that says who plays the side.
    pub played_by: &'static str,
    /// Auto's rank, if the card shows one.
    pub rank: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoresOf {
    Pairing(ByMark<Seat>),
    Match,
}

/// What one player's card shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub side: Side,
    pub piece: Piece,
    pub score: u32,
    pub is_to_move: bool,
    pub has_won: bool,
}

impl Players {
    pub fn whose_scores(&self) -> String {
        let ScoresOf::Pairing(seats) = self.scores_of else { return text("score.match").into() };
        let word = |seat| text(seat_key(seat));
        match *seats.both() {
            [Seat::HUMAN, Seat::HUMAN] => text("score.people").into(),
            [Seat::HUMAN, level] | [level, Seat::HUMAN] => {
                say("score.against", &[("level", &word(level))])
            }
            [x, o] => say("score.computers", &[("x", &word(x)), ("o", &word(o))]),
        }
    }
}

pub const fn seat_key(seat: Seat) -> &'static str {
    match seat {
        Seat::Auto => "level.auto",
        Seat::Player(Player::Human) => "level.human",
        Seat::Player(Player::Computer(Level::Easy)) => "level.easy",
        Seat::Player(Player::Computer(Level::Medium)) => "level.medium",
        Seat::Player(Player::Computer(Level::Hard)) => "level.hard",
        Seat::Player(Player::Computer(Level::Expert)) => "level.expert",
        Seat::Player(Player::Computer(Level::Classic)) => "level.classic",
    }
}
