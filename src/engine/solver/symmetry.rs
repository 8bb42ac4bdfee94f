//! Mirror images and rotations of a small board, which need solving only once.

use super::bits::{Bits, each, index};
use crate::rules::Shape;

/// For each symmetry of a board, where it sends each cell.
pub struct Symmetries(Vec<Vec<usize>>);

impl Symmetries {
    pub fn new(shape: Shape) -> Self {
        let images =
            |symmetry| shape.cells().map(|cell| shape.image(symmetry, cell).index()).collect();
        Self(shape.symmetries().map(images).collect())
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
