//! The search for boards too large to solve.
//!
//! This file has iterative deepening: search one ply (one player's move) deeper
//! each time, until the budget is spent. Read `negamax` next, and then `hunt`.

mod experience;
mod hunt;
mod move_order;
mod negamax;
mod pruning;
mod score;
mod table;
mod transposition;
mod vcf;
mod window;

use fastrand::Rng;

use crate::engine::budget::Budget;
use crate::engine::levels::heuristic;
use crate::engine::network::head::Hidden;
use crate::engine::position::{Pattern, Position};
use crate::engine::verdict::Rated;
use crate::rules::{Board, Cell, Mark};
use experience::{Corrections, History};
use hunt::Progress;
use move_order::MoveOrder;
use pruning::PLY;
pub use score::{POINTS_PER_LOGIT, Score};
use table::Table;
use transposition::TranspositionTable;
use window::Window;

const DEEPEST: i32 = 60;

/// When a search may stop before its budget is spent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AnyProof,
    /// Any proof, with much of the work spent on hunting one. That suits advice, but weakens play.
    Hunt,
    /// The first proof is seldom the quickest win, or the slowest loss, so look on a while.
    ShortProof,
}

impl Goal {
    const fn plies_after_a_proof(self) -> i32 {
        match self {
            Self::AnyProof | Self::Hunt => 0,
            Self::ShortProof => 12,
        }
    }
}

/// What is kept from one search to the next.
pub struct Memory {
    table: TranspositionTable,
    hunted: Table<Progress>,
    /// How many points chance may add to an evaluation, or take from it.
    noise: i32,
    /// What makes that chance differ from one memory to the next.
    salt: u64,
}

impl Memory {
    /// Each table has room for 2 to the power `bits` positions, of 16 bytes each.
    pub fn new(bits: u32, noise: i32, rng: &mut Rng) -> Self {
        let (table, hunted) = (TranspositionTable::new(bits), Table::new(bits));
        Self { table, hunted, noise, salt: rng.u64(..) | 1 }
    }
}

/// One search of one position.
pub struct Search<'a> {
    pub position: Position<'a>,
    memory: &'a mut Memory,
    budget: Budget,
    pub goal: Goal,
    /// Lent to each node in turn, so that none has to allocate.
    spare_orders: Vec<MoveOrder>,
    history: History,
    corrections: Corrections,
    /// First moves whose result is known, and so are not searched.
    trusted: Vec<(Cell, Score)>,
    /// First moves that are left out, to find the next best.
    pub excluded: Vec<Cell>,
    /// When the present hunt stops, by the count of nodes.
    hunt_ends_at: u64,
}

impl<'a> Search<'a> {
    pub fn new(position: Position<'a>, memory: &'a mut Memory, budget: Budget) -> Self {
        Self {
            history: History::new(position.area()),
            corrections: Corrections::new(position.area()),
            position,
            memory,
            budget,
            goal: Goal::ShortProof,
            spare_orders: Vec::new(),
            trusted: Vec::new(),
            excluded: Vec::new(),
            hunt_ends_at: 0,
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
        if Mark::BOTH.iter().all(|&mark| self.position.making(mark, Pattern::Two).is_empty()) {
            return Some(best);
        }
        let mut plies_since_proof = 0;
        for depth in 1..=deepest.min(DEEPEST) {
            let nodes_before = self.nodes();
            best = self.search_to(depth, best);
            if self.goal == Goal::Hunt && !best.1.is_proved() {
                best = self.hunt_beside(best.1, self.nodes() - nodes_before).unwrap_or(best);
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

    /// What a search to this depth finds, unless the `last` finding is more to be trusted.
    fn search_to(&mut self, depth: i32, last: (Cell, Score)) -> (Cell, Score) {
        match self.aspire(depth * PLY, last) {
            // A search that was cut short may not have reached the move that holds.
            Some((_, score)) if self.budget.spent && score.is_loss() => last,
            Some((_, score)) if last.1.is_win() && score < last.1 => last,
            found => found.unwrap_or(last),
        }
    }

    /// Aspiration: the score seldom moves far from the last one, and a window
    /// around that is cheap to search. Each time the score falls outside, it is widened.
    fn aspire(&mut self, depth: i32, last: (Cell, Score)) -> Option<(Cell, Score)> {
        let (mut best, mut margin) = (None, pruning::ASPIRATION);
        let mut window =
            if depth > 2 * PLY { Window::around(last.1, margin) } else { Window::FULL };
        let (hidden, mut favourite) = (self.position.hidden(), last.0);
        while let Some(found) = self.best_of_moves(depth, window, &hidden, Some(favourite)) {
            let bound = window.bound(found.1);
            let is_settled = bound.is_eq() || found.1.proves(bound);
            // When every move falls short, which fell least says little.
            if is_settled || bound.is_gt() {
                (best, favourite) = (Some(found), found.0);
            }
            if is_settled || self.budget.spent {
                break;
            }
            margin *= 2;
            window = window.widened(found.1, margin);
        }
        best
    }

    /// A guess at who stands better. A few points of it are chance, to vary the play.
    fn evaluate(&self, hidden: &Hidden) -> Score {
        let chance = (self.position.key().wrapping_mul(self.memory.salt) >> 56) as i8;
        let points = (self.position.value(hidden) * POINTS_PER_LOGIT as f32) as i32;
        let correction = self.corrections.points(&self.position);
        Score::estimate(points + correction + i32::from(chance) * self.memory.noise / 128)
    }

    fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.position.play(cell);
    }
}
