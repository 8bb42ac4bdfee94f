//! A small picture of a position, as SVG.

use super::geometry::{self, CELL};
use crate::rules::{ByMark, Cell, Mark, Shape};

/// A large board shows only the part round its marks, and at least so many cells of it each way.
const FEWEST_CELLS: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub view_box: String,
    pub tiles: String,
    pub marks: ByMark<String>,
}

impl Picture {
    pub fn new(shape: Shape, first: Mark, moves: &[Cell]) -> Self {
        let mut marks = ByMark::<String>::default();
        for (&cell, mark) in moves.iter().zip([first, first.other()].into_iter().cycle()) {
            marks[mark] += &geometry::mark(shape, cell, mark);
        }
        let (columns, rows): (Vec<_>, Vec<_>) =
            moves.iter().map(|&cell| shape.locate(cell)).unzip();
        let (left, width) = part_to_show(&columns, shape.columns());
        let (top, height) = part_to_show(&rows, shape.rows());
        let tiles = if geometry::is_roomy(shape) {
            shape.cells().map(|cell| geometry::tile(shape, cell)).collect()
        } else {
            geometry::lattice(shape)
        };
        let [left, top, width, height] =
            [left, top, width, height].map(|cells| cells as i32 * CELL);
        Self { view_box: format!("{left} {top} {width} {height}"), tiles, marks }
    }
}

/// The first cell and the number of cells to show of a `side`, so that all the `marked` ones are seen.
fn part_to_show(marked: &[usize], side: usize) -> (usize, usize) {
    let low = marked.iter().copied().min().unwrap_or(side / 2);
    let high = marked.iter().copied().max().unwrap_or(side / 2);
    let count = (high - low + 1).max(FEWEST_CELLS).min(side);
    ((low + high + 1).saturating_sub(count).div_ceil(2).min(side - count), count)
}
