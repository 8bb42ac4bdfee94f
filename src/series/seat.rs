//! Who has a side, on the page: any [`Player`], or Auto.

use super::Player;
use crate::engine::{Level, Rank, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Player(Player),
    /// The computer, at whichever rank makes an even game.
    Auto,
}

impl Seat {
    pub const HUMAN: Self = Self::Player(Player::Human);

    /// Every seat, in the order they are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        let levels = Level::ALL.map(|level| Self::Player(Player::Computer(level)));
        [Self::HUMAN, Self::Auto].into_iter().chain(levels)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Player(player) => player.name(),
            Self::Auto => "Auto",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|seat| seat.name().eq_ignore_ascii_case(name))
    }

    /// What a link calls it, when Auto is at `rank`.
    pub const fn nearest_player(self, rank: Rank) -> Player {
        match self {
            Self::Player(player) => player,
            Self::Auto => Player::Computer(rank.nearest_level()),
        }
    }

    /// `None` for a person.
    pub const fn strength(self, rank: Rank) -> Option<Strength> {
        match self {
            Self::Player(Player::Human) => None,
            Self::Player(Player::Computer(level)) => Some(Strength::Level(level)),
            Self::Auto => Some(Strength::Rank(rank)),
        }
    }
}
