//! The search for boards too large to solve.
//!
//! This file has iterative deepening: search one ply (one player's move) deeper each time, until
//! the budget is spent. Read `negamax` next, and then `proof_number`. The numbers are in
//! `parameters`.

mod evaluation;
mod history;
mod move_order;
mod negamax;
mod parameters;
mod proof_number;
mod pruning;
mod score;
mod thinking;
mod transposition;
mod vcf;
mod window;

use fastrand::Rng;

use crate::engine::budget::Budget;
use crate::engine::levels::heuristic;
use crate::engine::network::Hidden;
use crate::engine::position::{Pattern, Position, Threat, mark_in_a_position};
use crate::engine::table::HashTable;
use crate::rules::{Board, Cell, Mark};
use evaluation::Evaluation;
use history::{CorrectionHistory, MoveHistory};
use move_order::MoveOrder;
use parameters::{PLY, aspiration, deepening};
use proof_number::NodeState;
pub use score::{POINTS_PER_LOGIT, Score};
use transposition::TranspositionTable;
use window::Window;

/// A win in fewer plies is seen without a search, so a win in this many cannot be improved on.
const SHORTEST_SEARCHED_WIN: i32 = 5;

/// When a search may stop before its budget is spent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Stop at the first proof.
    AnyProof,
    /// Stop at the first proof, and give much of the work to the proof-number search. That suits
    /// advice, but weakens play.
    ProofNumberSearch,
    /// Search on for a while after a proof, as the first is seldom the quickest win or slowest
    /// loss.
    ShortProof,
}

impl Goal {
    const fn plies_after_a_proof(self) -> i32 {
        match self {
            Self::AnyProof | Self::ProofNumberSearch => 0,
            Self::ShortProof => deepening::ITERATIONS_AFTER_A_PROOF,
        }
    }
}

/// The tables that are kept from one search to the next.
pub struct SearchTables {
    transpositions: TranspositionTable,
    evaluations: HashTable<u32, Evaluation>,
    proof_numbers: HashTable<u32, NodeState>,
    /// How many points of random noise may be added to an evaluation, or taken from it.
    noise: i32,
    /// Seeds the noise, so that two engines evaluate differently.
    salt: u64,
}

impl SearchTables {
    /// Each table has room for 2 to the power `bits` positions, of up to 16 bytes each.
    pub fn new(bits: u32, noise: i32, rng: &mut Rng) -> Self {
        let (transpositions, proof_numbers) = (TranspositionTable::new(bits), HashTable::new(bits));
        let evaluations = HashTable::new(bits);
        Self { transpositions, evaluations, proof_numbers, noise, salt: rng.u64(..) | 1 }
    }
}

/// One search of one position.
pub struct Search<'a> {
    pub position: Position<'a>,
    tables: &'a mut SearchTables,
    budget: Budget,
    pub goal: Goal,
    /// A pool of move lists that nodes borrow, so that no node has to allocate.
    spare_orders: Vec<MoveOrder>,
    history: MoveHistory,
    corrections: CorrectionHistory,
    /// Root moves that are left out, to find the next best.
    pub excluded: Vec<Cell>,
    /// The node count at which the proof-number search's current turn ends.
    proof_turn_ends_at: u64,
    /// The depth of the current iteration.
    plies: i32,
}

impl<'a> Search<'a> {
    pub fn new(position: Position<'a>, tables: &'a mut SearchTables, budget: Budget) -> Self {
        Self {
            history: MoveHistory::new(position.area()),
            corrections: CorrectionHistory::new(position.area()),
            position,
            tables,
            budget,
            goal: Goal::ShortProof,
            spare_orders: Vec::new(),
            excluded: Vec::new(),
            proof_turn_ends_at: 0,
            plies: 0,
        }
    }

    pub const fn nodes(&self) -> u64 {
        self.budget.nodes
    }

    /// The best move and its score. `board` must be the position that the search was created with.
    /// `None` if there is no move, or none that is not excluded and could matter.
    pub fn best_move(
        &mut self,
        board: &Board,
        deepest: i32,
        rng: &mut Rng,
    ) -> Option<(Cell, Score)> {
        let mover = mark_in_a_position(board, self.position.mover);
        if let Some(win) = heuristic::win_in_one(board, mover, rng) {
            return Some((win, Score::win_at(1))).filter(|_| !self.excluded.contains(&win));
        }
        // Medium's move stands if there is no time, or if no line has two marks yet.
        let mut best = (heuristic::medium_move(board, mover, rng)?, Score::EVEN);
        if Mark::BOTH.iter().all(|&mark| self.position.making(mark, Pattern::Two).is_empty()) {
            return Some(best).filter(|(cell, _)| !self.excluded.contains(cell));
        }
        let mut plies_since_proof = 0;
        for depth in 1..=deepest.min(deepening::MAX_PLIES) {
            let nodes_before = self.nodes();
            self.plies = depth;
            best = self.search_to(depth, best);
            if self.nodes() == 0 && !self.excluded.is_empty() {
                return None;
            }
            if self.goal == Goal::ProofNumberSearch && !best.1.is_proved() {
                best = self.proof_number_turn(best.1, self.nodes() - nodes_before).unwrap_or(best);
            }
            plies_since_proof += i32::from(best.1.is_proved());
            if self.budget.spent
                || best.1.plies() <= SHORTEST_SEARCHED_WIN
                || plies_since_proof > self.goal.plies_after_a_proof()
            {
                break;
            }
        }
        Some(best).filter(|(cell, _)| !self.excluded.contains(cell))
    }

    /// The result of a search to this depth, unless the `last` result is more trustworthy.
    fn search_to(&mut self, depth: i32, last: (Cell, Score)) -> (Cell, Score) {
        match self.aspiration_search(depth * PLY, last) {
            // A search that was cut short may not have reached the move that holds.
            Some((_, score)) if self.budget.spent && score.is_loss() => last,
            Some((_, score)) if last.1.is_win() && score < last.1 => last,
            found => found.unwrap_or(last),
        }
    }

    /// Aspiration windows: the score seldom moves far from the last one, and a narrow window around
    /// that score is cheap to search. Each time the score falls outside, the window is widened.
    fn aspiration_search(&mut self, depth: i32, last: (Cell, Score)) -> Option<(Cell, Score)> {
        let (mut best, mut margin) = (None, aspiration::FIRST_MARGIN);
        let mut window = if depth > aspiration::FULL_WINDOW_PLIES * PLY {
            Window::around(last.1, margin)
        } else {
            Window::FULL
        };
        let (hidden, mut hash_move) = (self.position.hidden(), last.0);
        while let Some(found) = self.best_of_moves(depth, window, &hidden, Some(hash_move)) {
            let bound = window.bound(found.1);
            let is_settled = bound.is_eq() || found.1.proves(bound);
            // When every move fails low, the best of them is not reliable.
            if is_settled || bound.is_gt() {
                (best, hash_move) = (Some(found), found.0);
            }
            if is_settled || self.budget.spent {
                break;
            }
            margin *= 2;
            window = window.widened(found.1, margin);
        }
        best
    }

    /// The static evaluation: the network's value, corrected by history, plus noise to vary the play.
    fn evaluate(&self, hidden: &Hidden) -> Evaluation {
        // The top byte of a hash, from −128 to 127, is the same whenever the position recurs.
        let chance = (self.position.key().wrapping_mul(self.tables.salt) >> 56) as i8;
        let noise = i32::from(chance) * self.tables.noise / 128;
        let points = (self.position.value(hidden) * POINTS_PER_LOGIT as f32) as i32;
        let estimate = Score::estimate(points + self.corrections.points(&self.position) + noise);
        let is_safe = !self.position.can_make(self.position.mover.other(), Threat::OpenFour);
        Evaluation::new(estimate, is_safe)
    }

    fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.position.play(cell);
    }
}
