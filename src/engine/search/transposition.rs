//! The transposition table: what was found about positions met before.

use std::cmp::Ordering;

use super::score::Score;
use super::window::Window;
use crate::engine::table::HashTable;
use crate::rules::Cell;

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub best: Cell,
    pub depth: i16,
    pub score: Score,
    /// Whether the true score is below, equal to or above `score`.
    pub bound: Ordering,
}

impl TableEntry {
    /// Whether this entry can replace a search to that depth in that window.
    pub fn settles(&self, depth: i32, window: Window) -> bool {
        let answers = self.bound == Ordering::Equal || self.bound == window.bound(self.score);
        answers
            && (self.score.proves(self.bound)
                || i32::from(self.depth) >= depth && window.is_narrow())
    }
}

/// The table. Scores are stored relative to their own position, so that they hold at any `ply`.
pub struct TranspositionTable(HashTable<u32, TableEntry>);

impl TranspositionTable {
    pub fn new(bits: u32) -> Self {
        Self(HashTable::new(bits))
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<TableEntry> {
        self.0.get(key).map(|entry| TableEntry { score: entry.score.nearer_by(-ply), ..entry })
    }

    pub fn put(&mut self, key: u64, ply: i32, entry: TableEntry) {
        self.0.put(key, TableEntry { score: entry.score.nearer_by(ply), ..entry });
    }
}
