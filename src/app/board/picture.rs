//! A small picture of a position, as SVG.

use super::geometry::{self, CELL};
use super::pieces::{Piece, PieceSet};
use crate::rules::Game;

/// A large board is cropped to its marks, but shows at least this many cells each way.
const MIN_CELLS: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub view_box: String,
    pub tiles: String,
    pub has_stones: bool,
    /// Each side's piece, and one path that draws all of that side's marks.
    pub pieces: Vec<(Piece, String)>,
}

impl Picture {
    pub fn new(game: &Game, set: PieceSet) -> Self {
        let (shape, moves) = (game.shape(), game.moves());
        let pieces = [game.black(), game.black().other()].into_iter().map(|mark| {
            let own = moves.iter().filter(|&&cell| game.board().mark(cell) == Some(mark));
            let piece = set.of(game)[mark];
            (piece, own.map(|&cell| geometry::piece(shape, cell, piece)).collect())
        });
        let (columns, rows): (Vec<_>, Vec<_>) =
            moves.iter().map(|&cell| shape.locate(cell)).unzip();
        let (left, width) = part_to_show(&columns, shape.columns());
        let (top, height) = part_to_show(&rows, shape.rows());
        let has_stones = set.has_stones_on(shape);
        let tiles = if has_stones {
            geometry::wood(shape) + &geometry::crossings(shape)
        } else {
            geometry::tiles(shape)
        };
        let [left, top, width, height] =
            [left, top, width, height].map(|cells| cells as i32 * CELL);
        let view_box = format!("{left} {top} {width} {height}");
        Self { view_box, tiles, has_stones, pieces: pieces.collect() }
    }
}

/// Crops one axis of `side` cells so that all `marked` cells show. Returns the first cell and the
/// count.
fn part_to_show(marked: &[usize], side: usize) -> (usize, usize) {
    let low = marked.iter().copied().min().unwrap_or(side / 2);
    let high = marked.iter().copied().max().unwrap_or(side / 2);
    let count = (high - low + 1).max(MIN_CELLS).min(side);
    ((low + high + 1).saturating_sub(count).div_ceil(2).min(side - count), count)
}
