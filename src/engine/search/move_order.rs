//! Move ordering: alpha-beta skips the most when the best move is tried first.

use super::history::MoveHistory;
use super::parameters::ordering::{NEAR_LAST_MOVE, NEAR_OWN_MOVE};
use crate::engine::network::{Hidden, PolicyWeights};
use crate::engine::position::{CellSet, Position};
use crate::rules::Cell;

/// A move and its priority are packed in one number, with the cell in the low bits.
const CELL_BITS: u32 = 9;
const CELL_MASK: usize = (1 << CELL_BITS) - 1;

/// Lower than any packed move.
const NO_MOVE: i32 = i32::MIN;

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
    cells: CellSet,
    packed: Vec<i32>,
    /// Every packed move from this one up has been handed out.
    latest: i32,
    /// A move that is handed out before its turn.
    first: Option<Cell>,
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
        self.first = None;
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
        let history_bonus = history.bonuses(position.mover);
        self.fill(position, forced.unwrap_or_else(|| position.near_cells()), |cell| {
            history_bonus(cell)
                + NEAR_LAST_MOVE * i32::from(last.contains(cell))
                + NEAR_OWN_MOVE * i32::from(before.contains(cell))
        });
        let best = self.best_below(i32::MAX);
        self.highest = best >> CELL_BITS;
        self.lead = self.highest - (self.best_below(best) >> CELL_BITS);
    }

    pub fn put_first(&mut self, cell: Cell) {
        self.first = self.cells.contains(cell).then_some(cell);
    }

    /// The next move, and how far its priority falls short of the highest.
    pub fn pop(&mut self, position: &Position) -> Option<(Cell, i32)> {
        let (cell, gap) = match self.first.filter(|_| self.popped.is_empty()) {
            Some(first) => (first, 0),
            None => self.in_turn(position)?,
        };
        self.popped.push(cell);
        Some((cell, gap))
    }

    fn in_turn(&mut self, position: &Position) -> Option<(Cell, i32)> {
        loop {
            self.latest = self.best_below(self.latest);
            let cell = Cell::new(self.latest as usize & CELL_MASK ^ self.shuffle);
            if self.latest == NO_MOVE {
                std::mem::take(&mut self.has_far_cells_to_come).then_some(())?;
                self.fill(position, position.free_cells().without(position.near_cells()), |_| 0);
            } else if Some(cell) != self.first {
                return Some((cell, (self.highest - (self.latest >> CELL_BITS)).max(0)));
            }
        }
    }

    /// Has no branch, so the compiler turns it into vector instructions.
    fn best_below(&self, limit: i32) -> i32 {
        let below = self.packed.iter().map(|&packed| if packed < limit { packed } else { NO_MOVE });
        below.fold(NO_MOVE, i32::max)
    }

    fn fill(&mut self, position: &Position, cells: CellSet, bonus: impl Fn(Cell) -> i32) {
        self.cells = cells.without(self.forbidden);
        self.packed.resize(self.cells.len(), NO_MOVE);
        let (policy, shuffle) = (position.policy(self.policy_weights), self.shuffle);
        for (packed, cell) in self.packed.iter_mut().zip(self.cells.iter()) {
            *packed = (policy(cell) + bonus(cell)) << CELL_BITS | (cell.index() ^ shuffle) as i32;
        }
        self.latest = i32::MAX;
    }
}
