//! A game may begin with an opening: its first few marks, which are nobody's moves.

use super::{Cell, Game, Mark, Shape};

impl Game {
    /// A game that begins with these marks, turn about.
    pub(crate) fn from_opening(shape: Shape, first: Mark, cells: &[Cell]) -> Self {
        let mut game = Self::new(shape, first);
        let played = cells.iter().take_while(|&&cell| game.play(cell).is_ok()).count();
        game.with_opening(played)
    }

    /// The same game, with its first `count` marks as its opening, if they leave a game to play.
    pub(crate) fn with_opening(mut self, count: usize) -> Self {
        if count > 0 && count <= self.moves().len() && self.rewound_to(count).outcome().is_none() {
            self.opening = count;
        }
        self
    }

    pub(crate) fn opening(&self) -> &[Cell] {
        &self.moves()[..self.opening]
    }

    /// The moves that someone has made.
    pub(crate) fn moves_made(&self) -> &[Cell] {
        &self.moves()[self.opening..]
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.moves_made().is_empty()
    }
}
