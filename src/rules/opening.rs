//! A game may begin with an opening: its first few marks, which are nobody's moves.

use super::{Cell, Game, Mark, Shape};

impl Game {
    /// A game whose opening is these cells, marked by turns.
    pub fn from_opening(shape: Shape, first: Mark, cells: &[Cell]) -> Self {
        let mut game = Self::new(shape, first);
        let played = cells.iter().take_while(|&&cell| game.play(cell).is_ok()).count();
        game.with_opening(played)
    }

    /// Marks the first `count` moves as the opening, unless they already end the game.
    pub(crate) fn with_opening(mut self, count: usize) -> Self {
        if count > 0 && count <= self.moves().len() && self.rewound_to(count).outcome().is_none() {
            self.opening = count;
        }
        self
    }

    pub(crate) fn opening(&self) -> &[Cell] {
        &self.moves()[..self.opening]
    }

    /// The moves that players have made, without the opening.
    pub(crate) fn moves_made(&self) -> &[Cell] {
        &self.moves()[self.opening..]
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.moves_made().is_empty()
    }
}
