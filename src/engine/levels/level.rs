//! The computer's levels.

use fastrand::Rng;

use super::{classic, heuristic};
use crate::rules::{Board, Cell, Mark};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Takes a win in one, but often misses a block.
    Easy,
    /// Never misses a win or a block in one, but can be forked.
    Medium,
    /// A short search with a fixed amount of work.
    Hard,
    /// Perfect on small boards; on large ones, the best move found in the time allowed.
    Expert,
    /// The cell-priority rule: see [`priorities`](super::priorities).
    Classic,
}

impl Level {
    /// Every level, in the order they are offered.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Classic];

    /// The level's name on the page and, in any letter case, in links and flags.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
            Self::Classic => "Classic",
        }
    }

    /// The level with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// Whether the level looks ahead, and so needs an [`Engine`](crate::engine::Engine).
    pub const fn searches(self) -> bool {
        matches!(self, Self::Hard | Self::Expert)
    }

    /// A move made without looking ahead, or `None` on a full board. A level that searches gives
    /// Medium's move here, for when the engine is unavailable.
    pub fn quick_move(self, board: &Board, mark: Mark, seed: u64) -> Option<Cell> {
        let rng = &mut Rng::with_seed(seed);
        match self {
            Self::Classic => classic::classic_move(board, mark, rng),
            Self::Easy => heuristic::easy_move(board, mark, rng),
            Self::Medium | Self::Hard | Self::Expert => heuristic::medium_move(board, mark, rng),
        }
    }
}
