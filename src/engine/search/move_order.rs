//! Move ordering: alpha-beta skips the most when the best move is tried first.

use super::history::MoveHistory;
use super::parameters::ordering::{NEAR_LAST_MOVE, NEAR_OWN_MOVE};
use crate::engine::network::{Hidden, PolicyWeights};
use crate::engine::position::{CellSet, Position};
use crate::rules::Cell;

/// A move and its priority are packed in one number, with the cell in the low bits.
const CELL_BITS: u32 = 9;
const CELL_MASK: usize = (1 << CELL_BITS) - 1;

/// A position's moves, handed out best first. Most nodes stop after a move or two, so picking the
/// best each time is cheaper than sorting.
#[derive(Default)]
pub struct MoveOrder {
    /// Whether the moves are replies to a threat.
    pub is_forced: bool,
    /// How far the highest priority is ahead of the next.
    pub lead: i32,
    /// The moves handed out so far, in order.
    pub popped: Vec<Cell>,
    highest: i32,
    packed: Vec<i32>,
    forbidden: CellSet,
    policy_weights: PolicyWeights,
    /// XORed into each cell, so that ties do not always go to the same corner.
    shuffle: usize,
    /// Whether cells far from any mark are still to come. They are rarely reached, but proving a
    /// loss needs them.
    has_far_cells_to_come: bool,
}

impl MoveOrder {
    /// Scores the moves of a new position.
    pub fn start(&mut self, position: &mut Position, hidden: &Hidden, history: &MoveHistory) {
        self.popped.clear();
        let mut forced = position.forced_replies();
        if position.is_renju() {
            self.forbidden = position.forbidden();
            // With every reply forbidden, the game is lost, but a move is still needed.
            forced = forced.filter(|replies| !replies.without(self.forbidden).is_empty());
        }
        (self.is_forced, self.has_far_cells_to_come) = (forced.is_some(), forced.is_none());
        self.policy_weights = position.policy_weights(hidden);
        self.shuffle = position.key() as usize & CELL_MASK;
        let mut nearby = position.latest_moves().map(|cell| position.around(cell));
        let [last, before] = [nearby.next(), nearby.next()].map(Option::unwrap_or_default);
        self.fill(position, forced.unwrap_or_else(|| position.near_cells()), |cell| {
            history.bonus(position.mover, cell)
                + NEAR_LAST_MOVE * i32::from(last.contains(cell))
                + NEAR_OWN_MOVE * i32::from(before.contains(cell))
        });
        let highest = self.packed.iter().fold(i32::MIN, |most, &packed| most.max(packed));
        let others =
            self.packed.iter().map(|&packed| if packed == highest { i32::MIN } else { packed });
        self.highest = highest >> CELL_BITS;
        self.lead = self.highest - (others.fold(i32::MIN, i32::max) >> CELL_BITS);
    }

    pub fn put_first(&mut self, cell: Cell) {
        let first = self.pack(cell, self.highest + 1);
        if let Some(packed) =
            self.packed.iter_mut().find(|packed| (**packed ^ first) as usize & CELL_MASK == 0)
        {
            *packed = first;
        }
    }

    /// The next move, and how far its priority falls short of the highest.
    pub fn pop(&mut self, position: &Position) -> Option<(Cell, i32)> {
        if self.packed.is_empty() && std::mem::take(&mut self.has_far_cells_to_come) {
            self.fill(position, position.free_cells().without(position.near_cells()), |_| 0);
        }
        let best = self.packed.iter().copied().max()?;
        let at = self.packed.iter().position(|&packed| packed == best)?;
        self.packed.swap_remove(at);
        let gap = self.highest - (best >> CELL_BITS);
        let cell = Cell::new(best as usize & CELL_MASK ^ self.shuffle);
        self.popped.push(cell);
        Some((cell, gap.max(0)))
    }

    fn fill(&mut self, position: &Position, cells: CellSet, bonus: impl Fn(Cell) -> i32) {
        self.packed.clear();
        for cell in cells.without(self.forbidden).iter() {
            let priority = position.policy(cell, &self.policy_weights) + bonus(cell);
            self.packed.push(self.pack(cell, priority));
        }
    }

    const fn pack(&self, cell: Cell, priority: i32) -> i32 {
        priority << CELL_BITS | (cell.index() ^ self.shuffle) as i32
    }
}
