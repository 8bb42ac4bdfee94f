//! The one analysis behind hints, outcomes and review, so that they agree.

use super::solver::{Solver, is_solvable};
use super::{Engine, Limit, Verdict, heuristic, kept};
use crate::rules::{Board, Cell, Mark};

/// After this many best moves have each been refuted, the next is taken unchecked.
const MOST_CANDIDATES: usize = 6;

impl Engine {
    /// The best move, given all that is proved already.
    pub(super) fn analyse(
        &mut self,
        board: &Board,
        mark: Mark,
        limit: Limit,
    ) -> Option<(Cell, Verdict)> {
        if is_solvable(board.shape()) {
            return self.best(board, mark, limit, &[]);
        }
        self.proofs.of(board, mark).or_else(|| {
            let best = self.best(board, mark, limit, &self.proofs.of_moves(board, mark))?;
            self.proofs.keep(board, mark, best);
            Some(best)
        })
    }

    /// The best move that survives a search from the other side. That search sees
    /// further, as all its work goes on the one move. Each refutation renews the `limit`.
    pub(super) fn checked_best(
        &mut self,
        board: &Board,
        mark: Mark,
        limit: Limit,
    ) -> Option<(Cell, Verdict)> {
        for _ in 0..MOST_CANDIDATES {
            let (cell, verdict) = self.analyse(board, mark, limit.share(3))?;
            if verdict.is_proved() {
                return Some((cell, verdict));
            }
            match self.verdict(board, mark, cell, limit.share(3).times(2)) {
                Verdict::Loss(_) => {}
                Verdict::Estimate(_) => return Some((cell, verdict)),
                proved => return Some((cell, proved)),
            }
        }
        self.analyse(board, mark, limit.share(3))
    }

    /// What playing the free `cell` leads to.
    pub(super) fn verdict(
        &mut self,
        board: &Board,
        mark: Mark,
        cell: Cell,
        limit: Limit,
    ) -> Verdict {
        let shape = board.shape();
        if is_solvable(shape) {
            return kept(&mut self.solver, shape, || Solver::new(shape)).verdict(board, mark, cell);
        }
        if heuristic::line_completed(board, mark, cell).is_some() {
            return Verdict::Win(1);
        }
        let mut after = board.clone();
        after.set(cell, Some(mark));
        self.analyse(&after, mark.other(), limit)
            .map_or(Verdict::Draw, |(_, reply)| Verdict::before(reply))
    }
}
