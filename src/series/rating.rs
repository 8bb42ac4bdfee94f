//! How Auto finds an even game: up after a person's win, and down after a loss.

use crate::engine::Rank;

/// How many ranks each of the first results moves Auto, so that it finds the player's level
/// quickly. Later results move it by one.
const FIRST_STEPS: [i8; 4] = [4, 3, 2, 2];

/// Auto's rank on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    /// How many games have been won or lost, counted only up to the end of `FIRST_STEPS`.
    pub results: usize,
    pub rank: Rank,
}

impl Rating {
    pub const FIRST: Self = Self { rank: Rank::MEDIUM, results: 0 };

    /// A rank that the player has chosen. There is no level left to find, so results move it by one.
    pub const fn chosen(rank: Rank) -> Self {
        Self { rank, results: FIRST_STEPS.len() }
    }

    pub fn after(self, person_won: bool) -> Self {
        let step = FIRST_STEPS.get(self.results).copied().unwrap_or(1);
        Self {
            rank: self.rank.moved_by(if person_won { step } else { -step }),
            results: self.results.saturating_add(1).min(FIRST_STEPS.len()),
        }
    }
}
