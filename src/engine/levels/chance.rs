//! Choosing at random among equal moves, so that no memorised line always wins.

use fastrand::Rng;

use crate::rules::Cell;

/// The cell that rates highest, at random among ties.
pub(super) fn best_at_random<Rating: Ord>(
    cells: impl Iterator<Item = Cell>,
    rate: impl Fn(Cell) -> Rating,
    rng: &mut Rng,
) -> Option<Cell> {
    // A `u32`, since a `usize` would draw differently on 32-bit wasm.
    cells.max_by_key(|&cell| (rate(cell), rng.u32(..)))
}
