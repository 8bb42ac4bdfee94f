//! Moves that are being tried in a review, on top of the game's own.

use crate::rules::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    moves: Vec<Cell>,
    /// Tried moves that the player has stepped back over, the next one last.
    ahead: Vec<Cell>,
}

impl Trial {
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub const fn is_on(&self) -> bool {
        !self.moves.is_empty()
    }

    pub const fn can_step_on(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub fn play(&mut self, cell: Cell) {
        self.moves.push(cell);
        self.ahead.clear();
    }

    /// Takes back a tried move. Taking back the first ends the trial.
    pub fn step_back(&mut self) {
        self.ahead.extend(self.moves.pop());
        if !self.is_on() {
            self.ahead.clear();
        }
    }

    pub fn step_on(&mut self) {
        self.moves.extend(self.ahead.pop());
    }
}
