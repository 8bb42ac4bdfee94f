//! The one analysis behind hints, outcomes and review, so that they agree.

use super::search::Goal;
use super::solver::{Solver, is_solvable};
use super::verdict::Rated;
use super::{Engine, Limit, Verdict, heuristic, kept};
use crate::rules::{Board, Cell, Mark};

/// After this many best moves have each been refuted, none can be vouched for.
const MOST_CANDIDATES: usize = 8;

/// How a limit is shared, in eighths: how many go on proving a win. Alpha-beta gets the rest.
#[derive(Clone, Copy)]
enum Purpose {
    Choosing = 2,
    Refuting = 7,
}

impl Engine {
    /// The best move, given all that has been found already.
    pub(super) fn analyse(&mut self, board: &Board, mark: Mark, limit: Limit) -> Option<Rated> {
        self.analyse_for(Purpose::Choosing, board, mark, limit)
    }

    fn analyse_for(
        &mut self,
        purpose: Purpose,
        board: &Board,
        mark: Mark,
        limit: Limit,
    ) -> Option<Rated> {
        self.recall(board, mark, limit).or_else(|| {
            let known = self.findings.of_moves(board, mark, limit);
            let best = self.solve_or(board, mark, limit, |engine, rest| {
                let [to_prove, rest] =
                    [purpose as u32, 8 - purpose as u32].map(|n| rest.part(n, 8));
                (known.iter().copied().find(|known| known.verdict.rank() > 0))
                    .or_else(|| engine.prove_win(board, mark, to_prove))
                    .or_else(|| engine.searched(board, mark, rest, Goal::AnyProof, &known))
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

    fn prove_win(&mut self, board: &Board, mark: Mark, limit: Limit) -> Option<Rated> {
        let room = self.room_for_proofs;
        let (cell, score) = self.search(board, mark, limit, |search, _| search.prove_win(room))?;
        Some(Rated::new(cell, score.verdict(), score.0))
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
        None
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
            let solver = kept(&mut self.solver, shape, || Solver::new(shape));
            return Rated::new(cell, solver.verdict(board, mark, cell), 0);
        }
        if heuristic::line_completed(board, mark, cell).is_some() {
            return Rated::new(cell, Verdict::Win(1), 0);
        }
        match self.analyse_for(Purpose::Refuting, &board.with(cell, mark), mark.other(), limit) {
            Some(reply) => Rated::answered_by(cell, reply),
            None => Rated::new(cell, Verdict::Draw, 0),
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Engine, Limit, Verdict};
    use crate::engine::Level;
    use crate::rules::{Game, Mark, Shape};

    #[test]
    fn the_solver_confirms_each_win_that_proof_numbers_find_and_its_length() {
        let (rng, mut long_wins) = (&mut Rng::with_seed(1), 0);
        for (columns, rows, line) in [(5, 5, 4), (6, 4, 4), (4, 4, 3), (8, 3, 4), (5, 5, 5)] {
            let (shape, mut engine) =
                (Shape::new(columns, rows, line).unwrap(), Engine::new(1, || 0.0));
            for _ in 0..250 {
                let mut game = Game::new(shape, Mark::X);
                while game.outcome().is_none() {
                    let (board, mark) = (game.board(), game.turn());
                    if let Some(win) = engine.prove_win(board, mark, Limit::Nodes(5_000)) {
                        let truth = engine.rate(board, mark, win.cell, Limit::Nodes(0)).verdict;
                        let (Verdict::Win(claimed), Verdict::Win(needed)) = (win.verdict, truth)
                        else {
                            panic!("{truth:?} in {game:?}")
                        };
                        assert!(needed <= claimed, "{game:?}");
                        long_wins += usize::from(needed > 3);
                    }
                    game.play(Level::Easy.quick_move(board, mark, rng.u64(..)).unwrap()).unwrap();
                }
            }
        }
        assert!(long_wins > 100, "only {long_wins}");
    }
}
