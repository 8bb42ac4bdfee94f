//! The analysis that hints, outcomes and reviews share, so that they agree.

use crate::engine::choosing::cached;
use crate::engine::levels::heuristic;
use crate::engine::search::Goal;
use crate::engine::solver::{Solver, is_solvable};
use crate::engine::verdict::Rated;
use crate::engine::{Engine, Limit, Verdict};
use crate::rules::{Board, Cell, Mark};

/// After this many best moves have each been refuted, one long search chooses among the rest.
const MAX_CANDIDATES: usize = 8;

impl Engine {
    /// The best move, from the cache or from a search that uses the cache's proofs.
    pub(super) fn analyse(&mut self, board: &Board, mark: Mark, limit: Limit) -> Option<Rated> {
        self.recall(board, mark, limit).or_else(|| {
            let known = self.cache.of_moves(board, mark, limit);
            let best = self.solve_or(board, mark, limit, |engine, rest| {
                (known.iter().copied().find(|known| known.verdict.sign() > 0))
                    .or_else(|| engine.searched(board, mark, rest, Goal::ProofNumberSearch, &known))
            })?;
            self.cache.keep(board, mark, best, limit);
            Some(best)
        })
    }

    /// The cached best move, unless a proof about one of the next positions has since overturned
    /// it.
    fn recall(&self, board: &Board, mark: Mark, limit: Limit) -> Option<Rated> {
        let best = self.cache.of(board, mark, limit)?;
        let overturns = |other: Rated| {
            other.verdict.sign() > 0 || other.cell == best.cell && other.verdict.is_proved()
        };
        let stands = best.verdict.is_proved()
            || !self.cache.of_moves(board, mark, limit).into_iter().any(overturns);
        stands.then_some(best)
    }

    /// The best move that survives a check from the opponent's side. Candidates are found within
    /// `choose`, and each is checked within `check`. The check sees further, as all its work goes
    /// on one move.
    pub(super) fn checked_best(
        &mut self,
        board: &Board,
        mark: Mark,
        choose: Limit,
        check: Limit,
    ) -> Option<Rated> {
        if let Some(best) = self.recall(board, mark, check).filter(|best| !best.verdict.is_proved())
        {
            return Some(best);
        }
        for _ in 0..MAX_CANDIDATES {
            let mut best = self.analyse(board, mark, choose)?;
            if !best.verdict.is_proved() {
                best = self.rate(board, mark, best.cell, check);
                if matches!(best.verdict, Verdict::Loss(_)) {
                    continue;
                }
            }
            best = self.with_shortest_proof(board, mark, best, choose.share(2));
            self.cache.keep(board, mark, best, check);
            return Some(best);
        }
        self.analyse(board, mark, check)
    }

    /// Looks for a quicker version of a proved result, since the first proof is seldom the
    /// shortest.
    fn with_shortest_proof(
        &mut self,
        board: &Board,
        mark: Mark,
        first: Rated,
        limit: Limit,
    ) -> Rated {
        let (Verdict::Win(long) | Verdict::Loss(long)) = first.verdict else { return first };
        let known = self.cache.of_moves(board, mark, limit);
        let is_shorter = |second: &Rated| matches!(second.verdict, Verdict::Win(short) | Verdict::Loss(short) if short < long);
        self.best(board, mark, limit, Goal::ShortProof, &known).filter(is_shorter).unwrap_or(first)
    }

    /// What playing the free `cell` leads to.
    pub(crate) fn rate(&mut self, board: &Board, mark: Mark, cell: Cell, limit: Limit) -> Rated {
        let shape = board.shape();
        if is_solvable(shape) {
            let solver = cached(&mut self.solver, shape, || Solver::new(shape));
            return Rated::new(cell, solver.verdict(board, mark, cell), 0);
        }
        if heuristic::line_completed(board, mark, cell).is_some() {
            return Rated::new(cell, Verdict::Win(1), 0);
        }
        match self.analyse(&board.with(cell, mark), mark.other(), limit) {
            Some(reply) => Rated::answered_by(cell, reply),
            None => Rated::new(cell, Verdict::Draw, 0),
        }
    }
}
