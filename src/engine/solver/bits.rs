//! Sets of cells as the bits of a number.

use crate::rules::Cell;

pub type Bits = u64;

pub const MAX_CELLS: usize = Bits::BITS as usize;

pub fn bits(cells: impl IntoIterator<Item = Cell>) -> Bits {
    cells.into_iter().map(|cell| 1 << cell.index()).sum()
}

/// Each cell of a set, as a set of its own.
pub fn each(mut cells: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub const fn index(cell: Bits) -> usize {
    cell.trailing_zeros() as usize
}

pub fn union(sets: &[Bits]) -> Bits {
    sets.iter().fold(0, |all, set| all | set)
}

/// Removes the cell with the greatest weight from a set, and returns it.
pub fn take_heaviest(cells: &mut Bits, weight: impl Fn(usize) -> u32) -> Option<Bits> {
    let heaviest = each(*cells).max_by_key(|&cell| weight(index(cell)))?;
    *cells ^= heaviest;
    Some(heaviest)
}

/// Fibonacci hashing: the high bits of the result depend on every bit of the set.
pub const fn fibonacci_hash(cells: Bits) -> u64 {
    (cells ^ cells >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
