//! Mirror images and rotations of a small board, which need solving only once.

use crate::rules::Shape;

/// For each symmetry of a board, where it sends each cell.
pub(super) struct Symmetries(Vec<Vec<usize>>);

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

    /// One number for a position and all its images, given each side's cells as bits.
    pub fn key(&self, first: u32, second: u32) -> u64 {
        let key_of = |images: &Vec<usize>| {
            u64::from(map(first, images)) << 32 | u64::from(map(second, images))
        };
        self.0.iter().map(key_of).min().unwrap_or(0)
    }
}

fn map(mut cells: u32, images: &[usize]) -> u32 {
    let mut mapped = 0;
    while cells != 0 {
        mapped |= 1 << images[cells.trailing_zeros() as usize];
        cells &= cells - 1;
    }
    mapped
}
