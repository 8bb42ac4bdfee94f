//! The player's way through the puzzles, which are known by their index in the list.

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
}

/// The puzzle for a date, given as days since 1 January 1970.
pub const fn of_the_day(day: usize, count: usize) -> usize {
    day * DAILY_STRIDE % count
}
