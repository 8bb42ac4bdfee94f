//! When the solver is used, and how much of the time it gets.

use fastrand::Rng;

use super::budget::Budget;
use super::choosing::cached;
use super::levels::heuristic;
use super::search::Goal;
use super::solver::{Solver, is_solvable, is_within_reach};
use super::verdict::Rated;
use super::{Engine, Limit};
use crate::rules::{Board, Cell, Mark};

/// How far chance may reorder moves that are proved equally good, in percent.
const NOISE_AMONG_EQUALS: u32 = 100;

/// Where the solver may not finish, the limit is split into this many parts. One goes to a quick
/// search first, some to the solver, and the rest to the search.
const PARTS: u32 = 32;
const PARTS_FOR_THE_SOLVER: u32 = 19;

impl Engine {
    /// The solver's best move if it finishes in time, and otherwise what `search` finds in the
    /// rest.
    pub(super) fn solve_or(
        &mut self,
        board: &Board,
        mark: Mark,
        limit: Limit,
        excluded: &[Cell],
        search: impl FnOnce(&mut Self, Limit) -> Option<Rated>,
    ) -> Option<Rated> {
        let candidates = |first_choice, rng: &mut Rng| {
            let mut cells = in_order(board, mark, first_choice, rng);
            cells.retain(|cell| !excluded.contains(cell));
            cells
        };
        if is_solvable(board.shape()) {
            let cells = candidates(None, &mut self.rng);
            return self.solved(board, mark, &cells, Budget::unlimited());
        }
        if !is_within_reach(board.shape()) {
            return search(self, limit);
        }
        // A quick search sees most wins sooner, and among drawing moves it picks one that tests the
        // opponent.
        let quick = self.searched(board, mark, limit.part(1, PARTS), Goal::AnyProof, excluded)?;
        if quick.verdict.is_proved() {
            return search(self, limit.part(PARTS - 1, PARTS));
        }
        let budget = Budget::start(limit.part(PARTS_FOR_THE_SOLVER, PARTS), self.clock);
        let cells = candidates(Some(quick.cell), &mut self.rng);
        self.solved(board, mark, &cells, budget)
            .or_else(|| search(self, limit.part(PARTS - 1 - PARTS_FOR_THE_SOLVER, PARTS)))
    }

    /// The solver's best move. Among equally good moves it takes the first in `cells`.
    pub(super) fn solved(
        &mut self,
        board: &Board,
        mark: Mark,
        cells: &[Cell],
        budget: Budget,
    ) -> Option<Rated> {
        let solver = cached(&mut self.solver, board.shape(), || Solver::new(board.shape()));
        let (cell, verdict) = solver.best(board, mark, cells, budget)?;
        Some(Rated::new(cell, verdict, 0))
    }
}

/// The free cells, in the order that the solver should prefer among equals.
pub fn in_order(board: &Board, mark: Mark, first_choice: Option<Cell>, rng: &mut Rng) -> Vec<Cell> {
    let mut cells = heuristic::by_heuristic(board, mark, NOISE_AMONG_EQUALS, rng);
    // Even when every move loses as fast, blocking is what a player expects.
    let blocks = |cell| heuristic::line_completed(board, mark.other(), cell).is_some();
    cells.sort_by_key(|&cell| (!blocks(cell), Some(cell) != first_choice));
    cells
}
