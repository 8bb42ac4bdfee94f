//! Hints and outcomes. A result is named only with a proof, so that nothing false is said.

use super::play_out::Advice;
use crate::engine::levels::heuristic::by_heuristic;
use crate::engine::{Engine, Limit, Verdict};
use crate::rules::{Cell, Game};

/// On a board with more cells than this, outcomes are found for only the likeliest few.
const MAX_CELLS_IN_FULL: usize = 49;
const FEW_CELLS: usize = 10;

impl Engine {
    /// A good move for the player to move, or `None` if the game is over. The search runs past the
    /// `limit` only when its first choice turns out to lose.
    pub fn hint(&mut self, game: &Game, limit: Limit) -> Option<Advice> {
        if game.outcome().is_some() {
            return None;
        }
        let (board, mark, choose) = (game.board(), game.turn(), limit.share(3));
        let best = self.checked_best(board, mark, choose, choose.times(2))?;
        Some(self.played_out(game, best, limit))
    }

    /// What each free cell leads to; on large boards, only the likeliest few. Half of the `limit`
    /// goes on the best move, which is then the move that a hint names.
    pub fn outcomes(&mut self, game: &Game, limit: Limit) -> Vec<(Cell, Verdict)> {
        if game.outcome().is_some() {
            return Vec::new();
        }
        let (board, mark) = (game.board(), game.turn());
        let mut cells = by_heuristic(board, mark, 0, &mut self.rng);
        if game.shape().area() > MAX_CELLS_IN_FULL {
            cells.truncate(FEW_CELLS);
        }
        let each = limit.share(2 * cells.len() as u32);
        let rate = |&cell: &Cell| (cell, self.rate(board, mark, cell, each).verdict);
        let mut outcomes: Vec<_> = cells.iter().map(rate).collect();
        // The best move is searched last, so that it gains from what was proved about the others.
        if let Some(best) = self.hint(game, limit.share(2)) {
            outcomes.retain(|&(cell, _)| cell != best.cell);
            outcomes.truncate(cells.len() - 1);
            outcomes.push((best.cell, best.verdict));
        }
        outcomes
    }
}
