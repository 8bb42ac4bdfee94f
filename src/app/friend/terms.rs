//! What a match is played on, and so how each of its games begins.

use super::match_game::MatchGame;
use crate::app::storage::checksum;
use crate::engine::even_opening;
use crate::rules::{Game, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub shape: Shape,
    /// Whether games start from an even opening. Ignored on a board that has none.
    pub has_even_openings: bool,
}

impl Terms {
    pub const fn plain(shape: Shape) -> Self {
        Self { shape, has_even_openings: false }
    }

    /// Sets up the game with this `number`. The opening is derived from the match's `id`, so both
    /// devices get the same one without a message. Each opening is used for two games in a row.
    pub fn start(self, id: &str, number: u32) -> MatchGame {
        let first = MatchGame::first(number);
        MatchGame::new(match self.has_even_openings {
            true => even_opening(self.shape, first, checksum(id).wrapping_add(number.div_ceil(2))),
            false => Game::new(self.shape, first),
        })
    }
}
