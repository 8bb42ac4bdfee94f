//! An index of the free cells in which each mark would make each threat.

use super::cell_set::CellSet;
use super::threats::Threat;
use crate::rules::{ByMark, Cell, Mark};

/// The index, with a log for undoing. A move changes few threats, so logging beats copying the
/// sets.
#[derive(Default)]
pub struct ThreatIndex {
    cells: ByMark<[CellSet; Threat::KINDS]>,
    counts: ByMark<[u16; Threat::KINDS]>,
    /// Each changed cell, with its threats before and after.
    changes: Vec<(Cell, ByMark<Threat>, ByMark<Threat>)>,
}

impl ThreatIndex {
    pub fn cells(&self, mark: Mark, threat: Threat) -> CellSet {
        self.cells[mark][threat as usize]
    }

    pub fn count(&self, mark: Mark, threat: Threat) -> u16 {
        self.counts[mark][threat as usize]
    }

    pub const fn changes(&self) -> usize {
        self.changes.len()
    }

    #[inline]
    pub fn change(&mut self, cell: Cell, old: ByMark<Threat>, new: ByMark<Threat>) {
        self.changes.push((cell, old, new));
        self.shift(cell, old, new);
    }

    #[inline]
    pub fn rewind_to(&mut self, changes: usize) {
        while self.changes.len() > changes
            && let Some((cell, old, new)) = self.changes.pop()
        {
            self.shift(cell, new, old);
        }
    }

    /// Moves a cell between sets. The set for [`Threat::Slight`] is never read; updating it saves a
    /// branch.
    #[inline]
    fn shift(&mut self, cell: Cell, from: ByMark<Threat>, to: ByMark<Threat>) {
        for mark in Mark::BOTH {
            for (threat, step) in [(from[mark] as usize, -1), (to[mark] as usize, 1)] {
                self.cells[mark][threat].toggle(cell);
                self.counts[mark][threat] = self.counts[mark][threat].wrapping_add_signed(step);
            }
        }
    }
}
