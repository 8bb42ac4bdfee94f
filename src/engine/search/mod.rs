//! The search for boards too large to solve.
//!
//! This file has iterative deepening: search one ply (one player's move) deeper
//! each time, until the budget is spent. Read `negamax` next.

mod evaluation;
mod move_order;
mod negamax;
mod proof_number;
mod pruning;
mod score;
mod transposition;
#[cfg(feature = "tuner")]
pub mod tuning;
mod vcf;
mod vct;
mod window;

use fastrand::Rng;

use crate::engine::budget::Budget;
use crate::engine::heuristic;
use crate::engine::position::{Lookups, Position};
use crate::engine::verdict::Rated;
use crate::rules::{Board, Cell, Mark, Shape};
use move_order::MoveOrder;
use pruning::PLY;
use score::Score;
use transposition::TranspositionTable;
pub use vct::Attacks;
use window::Window;

const DEEPEST: i32 = 60;

/// When a search may stop before its budget is spent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AnyProof,
    /// The first proof is seldom the quickest win, or the slowest loss, so look on a while.
    ShortProof,
}

impl Goal {
    const fn plies_after_a_proof(self) -> i32 {
        match self {
            Self::AnyProof => 0,
            Self::ShortProof => 12,
        }
    }
}

/// What is kept from one search to the next.
pub struct Memory {
    lookups: Lookups,
    table: TranspositionTable,
}

impl Memory {
    /// Room for 2 to the power `bits` positions, of 16 bytes each. Chance moves
    /// each evaluation by up to `noise` points.
    pub fn new(shape: Shape, bits: u32, noise: i32, rng: &mut Rng) -> Self {
        Self { lookups: Lookups::new(shape, noise, rng), table: TranspositionTable::new(bits) }
    }
}

/// One search of one position.
pub struct Search<'a> {
    position: Position<'a>,
    table: &'a mut TranspositionTable,
    budget: Budget,
    pub goal: Goal,
    /// Lent to each node in turn, so that none has to allocate.
    spare_orders: Vec<MoveOrder>,
    /// First moves whose result is known, and so are not searched.
    trusted: Vec<(Cell, Score)>,
}

impl<'a> Search<'a> {
    pub fn new(board: &Board, mover: Mark, memory: &'a mut Memory, budget: Budget) -> Self {
        let position = Position::new(board, mover, &memory.lookups);
        Self {
            position,
            table: &mut memory.table,
            budget,
            goal: Goal::ShortProof,
            spare_orders: Vec::new(),
            trusted: Vec::new(),
        }
    }

    pub fn trust(&mut self, known: &[Rated]) {
        self.trusted = known.iter().map(|&known| (known.cell, Score::of(known))).collect();
    }

    pub const fn nodes(&self) -> u64 {
        self.budget.nodes
    }

    /// The best move on `board`, which the search was made for, and its score.
    pub fn best_move(
        &mut self,
        board: &Board,
        deepest: i32,
        rng: &mut Rng,
    ) -> Option<(Cell, Score)> {
        let mover = self.position.mover;
        if let Some(win) = heuristic::win_in_one(board, mover, rng) {
            return Some((win, Score::win_at(1)));
        }
        // Medium's move stands if there is no time, or as yet nothing to search.
        let mut best = (heuristic::medium_move(board, mover, rng)?, Score::EVEN);
        if self.position.busy_cells().is_empty() {
            return Some(best);
        }
        let mut plies_since_proof = 0;
        for depth in 1..=deepest.min(DEEPEST) {
            match self.best_of_moves(depth * PLY, Window::FULL, Some(best.0)) {
                // A search that was cut short may not have reached the move that holds.
                Some((_, score)) if self.budget.spent && score.is_loss() => {}
                Some((_, score)) if best.1.is_win() && score < best.1 => {}
                found => best = found.unwrap_or(best),
            }
            plies_since_proof += i32::from(best.1.is_proved());
            // Wins within three plies are plain to see, so one of five cannot be bettered.
            if self.budget.spent
                || best.1.plies() <= 5
                || plies_since_proof > self.goal.plies_after_a_proof()
            {
                break;
            }
        }
        Some(best)
    }

    fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.position.play(cell);
    }
}
