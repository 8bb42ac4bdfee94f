//! Iterative deepening: search one ply deeper each time, until the limit is reached.

use fastrand::Rng;

use super::position::{Lookups, Position};
use super::pruning::PLY;
use super::queue::Queue;
use super::score::Score;
use super::table::Table;
use super::window::Window;
use crate::engine::instinct;
use crate::engine::limit::Meter;
use crate::rules::{Board, Cell, Mark, Shape};

const DEEPEST: i32 = 60;
/// The first proof is seldom the quickest win, or the slowest loss.
const PLIES_TO_SHORTEN_A_PROOF: i32 = 12;

/// What is kept from one search to the next.
pub struct Memory {
    lookups: Lookups,
    table: Table,
}

impl Memory {
    /// Room for 2 to the power `bits` positions, of 16 bytes each. Chance moves
    /// each evaluation by up to `whim` points.
    pub fn new(shape: Shape, bits: u32, whim: i32, rng: &mut Rng) -> Self {
        Self { lookups: Lookups::new(shape, whim, rng), table: Table::new(bits) }
    }
}

/// One search of one position.
pub struct Search<'a> {
    pub(super) position: Position<'a>,
    pub(super) table: &'a mut Table,
    pub(super) meter: Meter,
    /// Lent to each node in turn, so that none has to allocate.
    pub(super) spare_queues: Vec<Queue>,
}

impl<'a> Search<'a> {
    pub fn new(board: &Board, mover: Mark, memory: &'a mut Memory, meter: Meter) -> Self {
        let position = Position::new(board, mover, &memory.lookups);
        Self { position, table: &mut memory.table, meter, spare_queues: Vec::new() }
    }

    pub const fn nodes(&self) -> u64 {
        self.meter.nodes
    }

    /// The best move on `board`, which the search was made for, and its score.
    pub fn best_move(
        &mut self,
        board: &Board,
        deepest: i32,
        rng: &mut Rng,
    ) -> Option<(Cell, Score)> {
        let mover = self.position.mover;
        if let Some(win) = instinct::win_in_one(board, mover, rng) {
            return Some((win, Score::win_at(1)));
        }
        // Medium's move stands if there is no time, or as yet nothing to search.
        let mut best = (instinct::medium_move(board, mover, rng)?, Score::EVEN);
        if self.position.busy_cells().is_empty() {
            return Some(best);
        }
        let mut plies_since_proof = 0;
        for depth in 1..=deepest.min(DEEPEST) {
            match self.best_of_moves(depth * PLY, Window::FULL, Some(best.0)) {
                // A search that was cut short may not have reached the move that holds.
                Some((_, score)) if self.meter.spent && score.is_loss() => {}
                Some((_, score)) if best.1.is_win() && score < best.1 => {}
                found => best = found.unwrap_or(best),
            }
            plies_since_proof += i32::from(best.1.is_proved());
            // Wins within three plies are plain to see, so one of five cannot be bettered.
            if self.meter.spent
                || best.1.plies() <= 5
                || plies_since_proof > PLIES_TO_SHORTEN_A_PROOF
            {
                break;
            }
        }
        Some(best)
    }

    pub(super) fn play(&mut self, cell: Cell) {
        self.meter.count_node();
        self.position.play(cell);
    }
}
