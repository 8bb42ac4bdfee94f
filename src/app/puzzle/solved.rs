//! The player's way through the puzzles, which are known by their index in the list.

use crate::app::storage::{Reader, Writer};

/// A prime that does not divide the number of puzzles, so that each comes round
/// once before any comes twice, with easy and hard days mixed.
const DAILY_STRIDE: usize = 61;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solved {
    pub indices: Vec<usize>,
}

impl Solved {
    pub fn has(&self, index: usize) -> bool {
        self.indices.contains(&index)
    }

    /// The first unsolved one of `count`, going round from `start`; or, if there is none, `start` itself.
    pub fn next(&self, start: usize, count: usize) -> usize {
        (start..start + count).find(|index| !self.has(index % count)).unwrap_or(start) % count
    }

    /// Takes in another device's, and returns how many were new.
    pub fn merge(&mut self, other: &Self) -> usize {
        let before = self.indices.len();
        for &index in &other.indices {
            if !self.has(index) {
                self.indices.push(index);
            }
        }
        self.indices.len() - before
    }

    /// Indices are written as the numbers that the player sees.
    pub fn write(&self, writer: &mut Writer) {
        self.indices.iter().for_each(|index| writer.line("solved", index + 1));
    }

    pub fn read(reader: &mut Reader) -> Self {
        Self { indices: reader.all("solved", index_of) }
    }
}

pub fn index_of(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

/// The puzzle for a date, given as days since 1 January 1970.
pub const fn of_the_day(day: usize, count: usize) -> usize {
    day * DAILY_STRIDE % count
}
