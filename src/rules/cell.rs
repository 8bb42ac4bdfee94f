//! A place on the board.

/// A position in the flat list of cells, which runs like text: left to right,
/// top row first. Its column, row and name depend on the [`Shape`](super::Shape).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The cell at this index of the flat list.
    pub const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// Where the cell lies in the flat list, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
