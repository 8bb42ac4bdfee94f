//! The ways to mirror and rotate a board.

use super::{Cell, Shape};

/// One of the eight ways to map a square onto itself. An oblong has only four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    flips_columns: bool,
    flips_rows: bool,
    transposes: bool,
}

impl Shape {
    /// Every symmetry of this board. The first leaves each cell where it is.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        let count = if self.columns() == self.rows() { 8 } else { 4 };
        (0..count).map(|bits| Symmetry {
            flips_columns: bits & 1 != 0,
            flips_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Where one of this board's symmetries sends a cell.
    pub const fn image(self, symmetry: Symmetry, cell: Cell) -> Cell {
        let (column, row) = self.locate(cell);
        let column = if symmetry.flips_columns { self.columns() - 1 - column } else { column };
        let row = if symmetry.flips_rows { self.rows() - 1 - row } else { row };
        let (column, row) = if symmetry.transposes { (row, column) } else { (column, row) };
        Cell::new(row * self.columns() + column)
    }
}
