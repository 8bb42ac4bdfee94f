//! The transposition table: what was found about positions met before.

use std::cmp::Ordering;

use super::score::Score;
use crate::rules::Cell;

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Cell,
    pub depth: i16,
    /// Counted from the position itself, so that it holds at any ply.
    pub score: Score,
    /// How the true score compares with `score`, if it is not equal to it.
    pub bound: Ordering,
}

pub struct Table(Vec<Option<(u32, Entry)>>);

impl Table {
    pub fn new(bits: u32) -> Self {
        Self(vec![None; 1 << bits])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (slot, check) = self.locate(key);
        self.0[slot].filter(|&(stored, _)| stored == check).map(|(_, entry)| entry)
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let (slot, check) = self.locate(key);
        self.0[slot] = Some((check, entry));
    }

    /// The low bits of a key choose its slot, and the high bits tell it from
    /// the other keys that share the slot.
    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32)
    }
}
