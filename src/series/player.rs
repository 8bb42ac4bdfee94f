//! Who plays a side.

use crate::engine::Level;

/// A person, or the computer at some level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Someone at the screen.
    Human,
    /// The computer.
    Computer(Level),
}

impl Player {
    /// Every player, in the order they are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain(Level::ALL.map(Self::Computer))
    }

    /// Its name on the page and, in any letter case, in links and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "Human",
            Self::Computer(level) => level.name(),
        }
    }

    /// The player with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|player| player.name().eq_ignore_ascii_case(name))
    }
}
