//! One puzzle.

use crate::rules::{Cell, Game};

/// The side to move wins, and only the first move of the `solution` does it as soon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    /// Both sides' moves, against the longest defence.
    pub solution: Vec<Cell>,
}

impl Puzzle {
    /// How many moves the solver has.
    pub const fn moves(&self) -> u16 {
        self.solution.len().div_ceil(2) as u16
    }
}
