//! The one analysis behind hints, outcomes and review, so that they agree.

use crate::engine::levels::heuristic;
use crate::engine::search::Goal;
use crate::engine::solver::{Solver, is_solvable};
use crate::engine::verdict::Rated;
use crate::engine::{Engine, Limit, Verdict, cached};
use crate::rules::{Board, Cell, Mark};

/// After this many best moves have each been refuted, one long search takes on all the rest.
const MOST_CANDIDATES: usize = 8;

impl Engine {
    /// The best move, given all that has been found already.
    pub(super) fn analyse(&mut self, board: &Board, mark: Mark, limit: Limit) -> Option<Rated> {
        self.recall(board, mark, limit).or_else(|| {
            let known = self.findings.of_moves(board, mark, limit);
            let best = self.solve_or(board, mark, limit, |engine, rest| {
                (known.iter().copied().find(|known| known.verdict.rank() > 0))
                    .or_else(|| engine.searched(board, mark, rest, Goal::Hunt, &known))
            })?;
            self.findings.keep(board, mark, best, limit);
            Some(best)
        })
    }

    /// An earlier finding, unless a proof one move on has since overturned it.
    fn recall(&self, board: &Board, mark: Mark, limit: Limit) -> Option<Rated> {
        let best = self.findings.of(board, mark, limit)?;
        let overturns = |other: Rated| {
            other.verdict.rank() > 0 || other.cell == best.cell && other.verdict.is_proved()
        };
        let stands = best.verdict.is_proved()
            || !self.findings.of_moves(board, mark, limit).into_iter().any(overturns);
        stands.then_some(best)
    }

    /// The best move within one limit, to `choose`, that survives a search from the other side within
    /// another, to `check`. That search sees further, as all its work goes on the one move.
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
        for _ in 0..MOST_CANDIDATES {
            let mut best = self.analyse(board, mark, choose)?;
            if !best.verdict.is_proved() {
                best = self.rate(board, mark, best.cell, check);
                if matches!(best.verdict, Verdict::Loss(_)) {
                    continue;
                }
            }
            best = self.shortened(board, mark, best, choose.share(2));
            self.findings.keep(board, mark, best, check);
            return Some(best);
        }
        self.analyse(board, mark, check)
    }

    /// The first proof is seldom the shortest.
    fn shortened(&mut self, board: &Board, mark: Mark, first: Rated, limit: Limit) -> Rated {
        let (Verdict::Win(long) | Verdict::Loss(long)) = first.verdict else { return first };
        let known = self.findings.of_moves(board, mark, limit);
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
