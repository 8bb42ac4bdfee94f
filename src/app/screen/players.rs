//! Who plays the game on the board, and their scores.

use super::headline::Name;
use crate::app::board::Piece;
use crate::engine::Level;
use crate::language::{say, text};
use crate::rules::{ByMark, Mark};
use crate::series::{GameRecord, Origin, Player, Tally};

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
    Pairing(ByMark<Player>),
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
    /// The players of a game at this screen.
    pub fn seated(players: ByMark<Player>, names: &ByMark<String>, tally: Tally) -> Self {
        let side = |mark| Side {
            name: Name::of(&names[mark], players, mark),
            given_name: names[mark].clone(),
            played_by: player_key(players[mark]),
            rank: None,
        };
        Self { sides: ByMark::from_fn(side), tally, scores_of: ScoresOf::Pairing(players) }
    }

    /// The players of a match, in which this device has the side `own`.
    pub fn of_a_match(own: Mark, names: &ByMark<String>, tally: Tally) -> Self {
        let side = |mark| {
            let (usual, played_by) = match mark == own {
                true => (Name::You, "match.here"),
                false => (Name::Usual("name.friend", mark), "match.joined"),
            };
            let name = Name::given(&names[mark]).unwrap_or(usual);
            Side { name, given_name: names[mark].clone(), played_by, rank: None }
        };
        Self { sides: ByMark::from_fn(side), tally, scores_of: ScoresOf::Match }
    }

    pub fn of(record: &GameRecord, tally: Tally) -> Self {
        match record.origin {
            Origin::Match(_, own) => Self::of_a_match(own, &record.names, tally),
            _ => Self::seated(record.players, &record.names, tally),
        }
    }

    pub fn whose_scores(&self) -> String {
        let ScoresOf::Pairing(players) = self.scores_of else { return text("score.match").into() };
        let word = |player| text(player_key(player));
        match *players.both() {
            [Player::Human, Player::Human] => text("score.people").into(),
            [Player::Human, level] | [level, Player::Human] => {
                say("score.against", &[("level", &word(level))])
            }
            [x, o] => say("score.computers", &[("x", &word(x)), ("o", &word(o))]),
        }
    }
}

pub const fn player_key(player: Player) -> &'static str {
    match player {
        Player::Auto => "level.auto",
        Player::Human => "level.human",
        Player::Computer(Level::Easy) => "level.easy",
        Player::Computer(Level::Medium) => "level.medium",
        Player::Computer(Level::Hard) => "level.hard",
        Player::Computer(Level::Expert) => "level.expert",
        Player::Computer(Level::Classic) => "level.classic",
    }
}
