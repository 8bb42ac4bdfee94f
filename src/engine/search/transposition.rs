//! The transposition table: what was found about positions met before.

use std::cmp::Ordering;

use super::score::Score;
use super::table::Table;
use super::window::Window;
use crate::rules::Cell;

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Cell,
    pub depth: i16,
    pub score: Score,
    /// How the true score compares with `score`, if it is not equal to it.
    pub bound: Ordering,
}

impl Entry {
    /// Whether this makes a search of that depth and window needless.
    pub fn settles(&self, depth: i32, window: Window) -> bool {
        let answers = self.bound == Ordering::Equal || self.bound == window.bound(self.score);
        answers
            && (self.score.proves(self.bound)
                || i32::from(self.depth) >= depth && window.is_narrow())
    }
}

/// Scores are stored as counted from their own position, so that they hold at any `ply`.
pub struct TranspositionTable(Table<Entry>);

impl TranspositionTable {
    pub fn new(bits: u32) -> Self {
        Self(Table::new(bits))
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        self.0.get(key).map(|entry| Entry { score: entry.score.nearer_by(-ply), ..entry })
    }

    pub fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        self.0.put(key, Entry { score: entry.score.nearer_by(ply), ..entry });
    }
}
