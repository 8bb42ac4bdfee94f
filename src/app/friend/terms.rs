//! What a match is played on, and so how each of its games begins.

use super::match_game::MatchGame;
use crate::app::storage::checksum;
use crate::engine::even_opening;
use crate::rules::{Game, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub shape: Shape,
    /// It counts only on a board that has them.
    pub has_even_openings: bool,
}

impl Terms {
    pub const fn plain(shape: Shape) -> Self {
        Self { shape, has_even_openings: false }
    }

    /// The game with this `number`. Its opening follows from the match's `id`, so that both
    /// devices set up the same without a message, and each serves for two games running.
    pub fn start(self, id: &str, number: u32) -> MatchGame {
        let first = MatchGame::first(number);
        MatchGame::new(match self.has_even_openings {
            true => even_opening(self.shape, first, checksum(id).wrapping_add(number.div_ceil(2))),
            false => Game::new(self.shape, first),
        })
    }
}
