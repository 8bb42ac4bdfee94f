//! Mirror images and rotations of a small board, which need solving only once.

use super::bits::{Bits, each, index};
use crate::rules::Shape;

/// For each symmetry of a board, where it sends each cell.
pub struct Symmetries(Vec<Vec<usize>>);

impl Symmetries {
    pub fn new(shape: Shape) -> Self {
        let (columns, rows) = (shape.columns(), shape.rows());
        // Three choices, one bit each. Only a square can be turned on its side.
        let count = if columns == rows { 8 } else { 4 };
        let image = |choices: u8, (column, row)| {
            let column = if choices & 1 == 0 { column } else { columns - 1 - column };
            let row = if choices & 2 == 0 { row } else { rows - 1 - row };
            if choices & 4 == 0 { row * columns + column } else { column * columns + row }
        };
        let images =
            |choices| shape.cells().map(|cell| image(choices, shape.locate(cell))).collect();
        Self((0..count).map(images).collect())
    }

    /// A key that is the same for a position and all its mirror images, given each side's cells.
    pub fn key(&self, sides: [Bits; 2]) -> [Bits; 2] {
        self.0.iter().map(|images| sides.map(|side| map(side, images))).min().unwrap_or(sides)
    }

    /// Keeps one of each group of `cells` that are mirror images of one another in this position.
    pub fn distinct(&self, cells: Bits, sides: [Bits; 2]) -> Bits {
        let kept = self.0.iter().filter(|images| sides.map(|side| map(side, images)) == sides);
        each(cells).filter(|&cell| kept.clone().all(|images| map(cell, images) >= cell)).sum()
    }
}

fn map(cells: Bits, images: &[usize]) -> Bits {
    each(cells).map(|cell| 1 << images[index(cell)]).sum()
}
