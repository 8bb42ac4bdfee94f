//! Where things go on the board, in SVG units, and their outlines as SVG paths.
//!
//! Each path holds its own position. Nothing is placed by a `transform`, because
//! hundreds of transforms make every repaint several times slower.

use super::pieces::Piece;
use crate::rules::{Cell, Shape};

/// The side of a cell. Every position is a whole number.
pub const CELL: i32 = 100;

/// On a board with a longer side than this, a cell has no room for small print beside its mark.
const MAX_CELLS_WITH_ROOM: usize = 6;

pub fn longer_side(shape: Shape) -> usize {
    shape.columns().max(shape.rows())
}

pub fn is_roomy(shape: Shape) -> bool {
    longer_side(shape) <= MAX_CELLS_WITH_ROOM
}

/// The width of the band round the cells. It grows with the board, to look the same on screen.
/// Roomy tiles have their coordinates inside them, so they need a band only for line sums.
pub fn margin(shape: Shape, has_sums_outside: bool) -> i32 {
    let side = longer_side(shape) as i32;
    match (has_sums_outside, is_roomy(shape)) {
        (true, _) => side * 4 + 8,
        (false, true) => side,
        (false, false) => side + 21,
    }
}

pub fn centre(shape: Shape, cell: Cell) -> (i32, i32) {
    let (column, row) = shape.locate(cell);
    (column as i32 * CELL + CELL / 2, row as i32 * CELL + CELL / 2)
}

/// The width and height of the whole drawing.
pub fn extent(shape: Shape, margin: i32) -> [i32; 2] {
    [shape.columns(), shape.rows()].map(|cells| cells as i32 * CELL + 2 * margin)
}

/// The path of an outline that is given relative to a cell's centre.
fn at(shape: Shape, cell: Cell, outline: &str) -> String {
    let (x, y) = centre(shape, cell);
    format!("M{x} {y}{outline}")
}

/// A piece's outline, centred on the path's current point.
pub const fn of_piece(piece: Piece) -> &'static str {
    match piece {
        Piece::X => "m-24-24l48 48m0-48l-48 48",
        Piece::O => "m0-27a27 27 0 0 0 0 54a27 27 0 0 0 0-54",
        Piece::Black | Piece::White => "m0-46a46 46 0 0 0 0 92a46 46 0 0 0 0-92z",
    }
}

pub fn piece(shape: Shape, cell: Cell, piece: Piece) -> String {
    at(shape, cell, of_piece(piece))
}

/// The outline of a stone's shading and shadow: a little larger than the stone, and lower to the right.
pub const SHADE: &str = "m1.5-46.3a49 49 0 0 0 0 98a49 49 0 0 0 0-98z";

pub fn shade(shape: Shape, cell: Cell) -> String {
    at(shape, cell, SHADE)
}

/// A small disc in the middle of a cell.
pub fn dot(shape: Shape, cell: Cell) -> String {
    at(shape, cell, "m0-11a11 11 0 0 0 0 22a11 11 0 0 0 0-22")
}

/// A cross, too small to pass for an X.
pub fn cross(shape: Shape, cell: Cell) -> String {
    at(shape, cell, "m-17-17l34 34m0-34l-34 34")
}

/// The gap between a tile and its cell's edge, and the radius of the tile's corners.
pub fn gap_and_radius(shape: Shape) -> (i32, i32) {
    if is_roomy(shape) { (3, 15) } else { (0, 0) }
}

/// The outline of a cell's tile.
pub fn tile(shape: Shape, cell: Cell) -> String {
    let rounded = "m-32-47h64a15 15 0 0 1 15 15v64a15 15 0 0 1-15 15h-64a15 15 0 0 1-15-15v-64a15 15 0 0 1 15-15";
    at(shape, cell, if is_roomy(shape) { rounded } else { "m-50-50h100v100h-100z" })
}

/// The outlines of all the tiles.
pub fn tiles(shape: Shape) -> String {
    match is_roomy(shape) {
        true => shape.cells().map(|cell| tile(shape, cell)).collect(),
        false => wood(shape) + &ruled(shape, CELL, 0),
    }
}

/// The whole board as one rectangle.
pub fn wood(shape: Shape) -> String {
    format!("M0 0H{}V{}H0Z", shape.columns() as i32 * CELL, shape.rows() as i32 * CELL)
}

/// Lines that cross in the middle of each cell, where stones go.
pub fn crossings(shape: Shape) -> String {
    ruled(shape, CELL / 2, CELL / 2)
}

/// Grid lines one cell apart, starting at `first`, that stop `inset` short of the edges.
fn ruled(shape: Shape, first: i32, inset: i32) -> String {
    let [width, height] = [shape.columns(), shape.rows()].map(|cells| cells as i32 * CELL);
    let lines = |extent| (first..extent).step_by(CELL as usize);
    let down = lines(width).map(|x| format!("M{x} {inset}V{}", height - inset));
    let across = lines(height).map(|y| format!("M{inset} {y}H{}", width - inset));
    down.chain(across).collect()
}

/// A dot near each corner, and one in the centre if a crossing lies there.
pub fn star_points(shape: Shape) -> String {
    let (columns, rows) = (shape.columns(), shape.rows());
    let inset = if columns.min(rows) >= 13 { 3 } else { 2 };
    let (right, bottom) = (columns - 1 - inset, rows - 1 - inset);
    let mut points = vec![(inset, inset), (right, inset), (inset, bottom), (right, bottom)];
    points.extend((columns % 2 == 1 && rows % 2 == 1).then_some((columns / 2, rows / 2)));
    let cells = points.into_iter().filter_map(|(column, row)| shape.cell(column, row));
    cells.map(|cell| dot(shape, cell)).collect()
}

/// A ring just inside a cell's edge.
pub fn ring(shape: Shape, cell: Cell) -> String {
    let ring = "m-33-45h66a12 12 0 0 1 12 12v66a12 12 0 0 1-12 12h-66a12 12 0 0 1-12-12v-66a12 12 0 0 1 12-12";
    at(shape, cell, ring)
}

/// Lines along the row and the column of a cell.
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
