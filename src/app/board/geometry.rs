//! Where things go on the board, in SVG units, and their outlines as SVG paths.
//!
//! Each path carries its own position. Nothing is placed by a `transform`, as
//! hundreds of those make every repaint several times slower.

use crate::rules::{Cell, Mark, Shape};

/// The side of a cell. Every position is a whole number.
pub const CELL: i32 = 100;

/// On boards with a longer side than this, a cell has no room for small print.
const MOST_CELLS_WITH_ROOM: usize = 6;

pub fn longer_side(shape: Shape) -> usize {
    shape.columns().max(shape.rows())
}

pub fn is_roomy(shape: Shape) -> bool {
    longer_side(shape) <= MOST_CELLS_WITH_ROOM
}

/// The band round the cells. It grows with the board, to stay the same on screen.
pub fn margin(shape: Shape) -> i32 {
    longer_side(shape) as i32 * 4 + 8
}

pub fn centre(shape: Shape, cell: Cell) -> (i32, i32) {
    let (column, row) = shape.locate(cell);
    (column as i32 * CELL + CELL / 2, row as i32 * CELL + CELL / 2)
}

/// The width and height of the whole drawing.
pub fn extent(shape: Shape) -> [i32; 2] {
    [shape.columns(), shape.rows()].map(|cells| cells as i32 * CELL + 2 * margin(shape))
}

/// The path of an outline that is given relative to a cell's centre.
fn at(shape: Shape, cell: Cell, outline: &str) -> String {
    let (x, y) = centre(shape, cell);
    format!("M{x} {y}{outline}")
}

/// A mark round the pen's position.
pub const fn of_mark(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "m-24-24l48 48m0-48l-48 48",
        Mark::O => "m0-27a27 27 0 0 0 0 54a27 27 0 0 0 0-54",
    }
}

pub fn mark(shape: Shape, cell: Cell, mark: Mark) -> String {
    at(shape, cell, of_mark(mark))
}

/// Covers a cell exactly.
pub fn tile(shape: Shape, cell: Cell) -> String {
    let rounded = "m-38-50h76a12 12 0 0 1 12 12v76a12 12 0 0 1-12 12h-76a12 12 0 0 1-12-12v-76a12 12 0 0 1 12-12";
    at(shape, cell, if is_roomy(shape) { rounded } else { "m-50-50h100v100h-100z" })
}

/// The whole board as one rectangle, with the lines between its cells.
pub fn lattice(shape: Shape) -> String {
    let [width, height] = [shape.columns(), shape.rows()].map(|cells| cells as i32 * CELL);
    let down = (CELL..width).step_by(CELL as usize).map(|x| format!("M{x} 0V{height}"));
    let across = (CELL..height).step_by(CELL as usize).map(|y| format!("M0 {y}H{width}"));
    format!("M0 0H{width}V{height}H0Z{}", down.chain(across).collect::<String>())
}

/// Runs just inside a cell's edge.
pub fn ring(shape: Shape, cell: Cell) -> String {
    let ring = "m-33-45h66a12 12 0 0 1 12 12v66a12 12 0 0 1-12 12h-66a12 12 0 0 1-12-12v-66a12 12 0 0 1 12-12";
    at(shape, cell, ring)
}

/// The row and the column of a cell.
pub fn guides(shape: Shape, cell: Cell) -> String {
    let (x, y) = centre(shape, cell);
    format!("M0 {y}H{}M{x} 0V{}", shape.columns() as i32 * CELL, shape.rows() as i32 * CELL)
}

/// A stroke between each pair of cells, running `overshoot` past their centres.
pub fn strokes(shape: Shape, ends: &[(Cell, Cell)], overshoot: i32) -> String {
    let stroke = |&(first, last): &(Cell, Cell)| {
        let [(x1, y1), (x2, y2)] = [first, last].map(|end| centre(shape, end));
        let [dx, dy] = [x2 - x1, y2 - y1].map(|span| span.signum() * overshoot);
        format!("M{} {}L{} {}", x1 - dx, y1 - dy, x2 + dx, y2 + dy)
    };
    ends.iter().map(stroke).collect()
}
