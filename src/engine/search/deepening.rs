//! Iterative deepening: search one ply deeper each time, until the limit is reached.

use fastrand::Rng;

use super::alpha_beta::{PLY, Window};
use super::candidates::Queue;
use super::position::{Lookups, Position};
use super::score::Score;
use super::table::Table;
use crate::engine::instinct;
use crate::engine::limit::Meter;
use crate::rules::{Board, Cell, Mark, Shape};

const DEEPEST: i32 = 60;

/// What is kept from one search to the next.
pub struct Memory {
    pub(super) lookups: Lookups,
    table: Table,
}

impl Memory {
    /// Enough for a short search.
    pub fn small(shape: Shape, rng: &mut Rng) -> Self {
        Self { lookups: Lookups::new(shape, rng), table: Table::new(12) }
    }

    /// Enough for a second or so: 8 MB.
    pub fn large(shape: Shape, rng: &mut Rng) -> Self {
        Self { lookups: Lookups::new(shape, rng), table: Table::new(19) }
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
        let mut proved_for = 0;
        for depth in 1..=deepest.min(DEEPEST) {
            let window = Window { alpha: -Score::INFINITY, beta: Score::INFINITY };
            let Some(found) = self.best_of_moves(depth * PLY, window, Some(best.0)) else { break };
            if self.meter.spent && found.1.is_loss() {
                break;
            }
            if !(best.1.is_proved() && !best.1.is_loss() && found.1 < best.1) {
                best = found;
            }
            proved_for += i32::from(best.1.is_proved());
            if self.meter.spent
                || best.1.is_proved() && (best.1.plies() <= 5 || proved_for > 12)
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
