//! The questions that a puzzle asks: is there a win within so many moves, and how is it best met?

use crate::engine::search::{Attacks, Goal};
use crate::engine::solver::is_solvable;
use crate::engine::{Engine, Limit, Verdict};
use crate::rules::{Cell, Game};

/// A puzzle's answers are all or nothing. Its maker keeps only those that take little work.
const UNLIMITED: Limit = Limit::Nodes(u32::MAX);

/// The defender's answer to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub cell: Cell,
    /// Whether it stops a win in time. If not, no move puts that off for longer.
    pub holds: bool,
}

impl Engine {
    /// The quickest win for the side to move, if it takes at most `moves`: its first move and its length.
    #[cfg(any(test, feature = "tuner"))]
    pub(crate) fn attack(&mut self, game: &Game, moves: u16) -> Option<(Cell, u16)> {
        if is_solvable(game.shape()) {
            let (cell, Verdict::Win(needed)) = self.solve(game)? else { return None };
            return (needed <= moves).then_some((cell, needed));
        }
        let known = &mut Attacks::new();
        self.search(game.board(), game.turn(), UNLIMITED, |search, _| {
            (1..=moves).find_map(|needed| Some((search.attack(needed, known)?, needed)))
        })
    }

    /// The best reply in an unfinished game, when the other side has `moves` left to win in.
    pub(crate) fn defend(&mut self, game: &Game, moves: u16) -> Option<Defence> {
        if is_solvable(game.shape()) {
            let (cell, verdict) = self.solve(game)?;
            let holds = !matches!(verdict, Verdict::Loss(needed) if needed <= moves);
            return Some(Defence { cell, holds });
        }
        let known = &mut Attacks::new();
        self.search(game.board(), game.turn(), UNLIMITED, |search, _| {
            let lasting = |lasts| {
                Some(Defence { cell: search.defence(lasts, known)?, holds: lasts == moves })
            };
            (0..=moves).rev().find_map(lasting)
        })
    }

    fn solve(&mut self, game: &Game) -> Option<(Cell, Verdict)> {
        let best = self.best(game.board(), game.turn(), UNLIMITED, Goal::AnyProof, &[])?;
        Some((best.cell, best.verdict))
    }
}
