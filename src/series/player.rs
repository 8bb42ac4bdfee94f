//! Who plays a side.

use crate::engine::{Level, Rank, Strength};
use crate::rules::ByMark;

/// A person, or the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Someone at the screen.
    Human,
    /// The computer, at whichever rank makes an even game.
    Auto,
    /// The computer, at a fixed level.
    Computer(Level),
}

impl Player {
    /// A person on each side.
    pub const TWO_PEOPLE: ByMark<Self> = ByMark::new(Self::Human, Self::Human);

    /// A person as X, against Auto.
    pub const AGAINST_AUTO: ByMark<Self> = ByMark::new(Self::Human, Self::Auto);

    /// Every player, in the order they are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Human, Self::Auto].into_iter().chain(Level::ALL.map(Self::Computer))
    }

    /// The player's name on the page and, in any letter case, in links and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "Human",
            Self::Auto => "Auto",
            Self::Computer(level) => level.name(),
        }
    }

    /// The player with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|player| player.name().eq_ignore_ascii_case(name))
    }

    /// This player as a link names it: Auto becomes the level that is nearest to its `rank`.
    pub(crate) fn for_a_link(self, rank: Rank) -> Self {
        if self == Self::Auto { Self::Computer(rank.nearest_level()) } else { self }
    }

    /// How strongly this player plays when Auto is at `rank`. `None` for a person.
    pub const fn strength(self, rank: Rank) -> Option<Strength> {
        match self {
            Self::Human => None,
            Self::Auto => Some(Strength::Rank(rank)),
            Self::Computer(level) => Some(Strength::Level(level)),
        }
    }
}
