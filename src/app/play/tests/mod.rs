mod advice;
mod auto;
mod choosing;
mod endings;
mod exactly_five;
mod games;
mod links;
mod openings;
mod opponents;
mod reasons;
mod renju;
mod sizes;

use super::Play;
use crate::rules::Cell;

impl Play {
    /// Decides the move that the computer plays once its wait is over.
    pub const fn script_the_computer(&mut self, cell: Cell) {
        self.computer.choice = Some(cell);
    }
}
