//! The player's way through the puzzles, which are known by their index in the list.

use crate::app::storage::{Reader, Writer};

/// A prime that does not divide the number of puzzles, so that each comes round
/// once before any comes twice, with easy and hard days mixed.
const DAILY_STRIDE: usize = 61;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solved {
    pub indices: Vec<usize>,
    /// The puzzle that the player was last in, which a reload returns to.
    pub open: Option<usize>,
}

impl Solved {
    pub fn has(&self, index: usize) -> bool {
        self.indices.contains(&index)
    }

    /// The first unsolved one of `count`, going round from `start`; or, if there is none, `start` itself.
    pub fn next(&self, start: usize, count: usize) -> usize {
        (start..start + count).find(|index| !self.has(index % count)).unwrap_or(start) % count
    }

    /// Indices are written as the numbers that the player sees.
    pub fn write(&self, writer: &mut Writer) {
        self.open.iter().for_each(|index| writer.line("in-puzzle", index + 1));
        self.indices.iter().for_each(|index| writer.line("solved", index + 1));
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let open = reader.take_all("in-puzzle", index)?.pop();
        Some(Self { open, indices: reader.take_all("solved", index)? })
    }
}

/// The puzzle for a date, given as days since 1 January 1970.
pub const fn of_the_day(day: usize, count: usize) -> usize {
    day * DAILY_STRIDE % count
}
