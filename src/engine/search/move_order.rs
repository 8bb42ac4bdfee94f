//! Move ordering: alpha-beta skips the most when the best move is tried first.

use crate::engine::network::PolicyWeights;
use crate::engine::position::{CellSet, Position};
use crate::rules::Cell;

/// A move and its priority are packed in one number, with the cell in the low bits.
const CELL_BITS: u32 = 9;
const CELL_MASK: usize = (1 << CELL_BITS) - 1;

/// Most searches stop after a move or two, so finding the best each time is
/// cheaper than sorting them all.
#[derive(Default)]
pub struct MoveOrder {
    packed: Vec<i32>,
    policy_weights: PolicyWeights,
    /// XORed into each cell, so that ties do not always go to the same corner.
    shuffle: usize,
    /// Idle cells are rarely reached, but no loss is proved without them.
    has_idle_to_come: bool,
}

impl MoveOrder {
    /// Lines up a position's moves, and says whether they are forced replies.
    pub fn start(&mut self, position: &mut Position, first: Option<Cell>) -> bool {
        let forced = position.forced_replies();
        self.policy_weights = position.policy_weights();
        self.shuffle = position.key() as usize & CELL_MASK;
        self.has_idle_to_come = forced.is_none();
        self.fill(position, forced.unwrap_or_else(|| position.busy_cells()), first);
        forced.is_some()
    }

    pub fn pop(&mut self, position: &Position) -> Option<Cell> {
        if self.packed.is_empty() && std::mem::take(&mut self.has_idle_to_come) {
            self.fill(position, position.idle_cells(), None);
        }
        let best = self.packed.iter().copied().max()?;
        let at = self.packed.iter().position(|&packed| packed == best)?;
        self.packed.swap_remove(at);
        Some(Cell::new(best as usize & CELL_MASK ^ self.shuffle))
    }

    fn fill(&mut self, position: &Position, cells: CellSet, first: Option<Cell>) {
        let priority = |cell| {
            if Some(cell) == first {
                i16::MAX.into()
            } else {
                position.policy(cell, &self.policy_weights) >> 6
            }
        };
        self.packed.clear();
        self.packed.extend(
            cells
                .iter()
                .map(|cell| priority(cell) << CELL_BITS | (cell.index() ^ self.shuffle) as i32),
        );
    }
}
