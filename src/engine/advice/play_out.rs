//! Playing a claimed win out to its end, so that it can be shown.

use crate::engine::search::Goal;
use crate::engine::verdict::Rated;
use crate::engine::{Engine, Limit, Verdict};
use crate::rules::{Cell, Game, Mark, Outcome};

/// Each move of a line is searched with the limit divided by this, for a quicker win or a longer
/// defence.
const SHARE_FOR_A_MOVE: u32 = 300;

/// A move, and what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to play.
    pub cell: Cell,
    /// What the move leads to.
    pub verdict: Verdict,
    /// If either side is proved to win, the moves from `cell` to that win. For an unproved move
    /// that a review recommends, the first few likely moves. Otherwise empty.
    pub line: Vec<Cell>,
}

impl Advice {
    /// The line, if it ends in a win for either side; otherwise empty.
    pub fn proof(&self) -> &[Cell] {
        if self.verdict.sign() == 0 { &[] } else { &self.line }
    }
}

impl Engine {
    /// Turns a rated move in `game` into advice, by playing out any win that is proved.
    pub(super) fn played_out(&mut self, game: &Game, rated: Rated, limit: Limit) -> Advice {
        let (cell, mover) = (rated.cell, game.turn());
        let line = match rated.verdict {
            Verdict::Win(_) => self.line(game, cell, mover, limit),
            Verdict::Loss(_) => self.line(game, cell, mover.other(), limit),
            Verdict::Draw | Verdict::Estimate(_) => None,
        }
        .unwrap_or_default();
        // A proof that is found again may be longer than the first.
        let shown = line.len().div_ceil(2) as u16;
        let verdict = match rated.verdict {
            Verdict::Win(moves) => Verdict::Win(moves.max(shown)),
            Verdict::Loss(moves) => Verdict::Loss(moves.max(shown)),
            other => other,
        };
        Advice { cell, verdict, line }
    }

    fn line(&mut self, game: &Game, first: Cell, winner: Mark, limit: Limit) -> Option<Vec<Cell>> {
        let mut played = game.clone();
        played.play(first).ok()?;
        while played.outcome().is_none() {
            let cell = self.next_in_line(&played, winner, limit)?;
            played.play(cell).ok()?;
        }
        (played.outcome()? == Outcome::Won(winner))
            .then(|| played.moves()[game.moves().len()..].to_vec())
    }

    /// The next move of the quickest known win or the longest defence. The winner plays only proved
    /// moves.
    fn next_in_line(&mut self, game: &Game, winner: Mark, limit: Limit) -> Option<Cell> {
        let (board, mover) = (game.board(), game.turn());
        let known = self.cache.of_moves(board, mover, limit);
        let quick = limit.share(SHARE_FOR_A_MOVE);
        let best = self.best(board, mover, quick, Goal::ShortProof, &known)?;
        match best.verdict {
            Verdict::Win(_) | Verdict::Loss(_) => self.cache.keep(board, mover, best, quick),
            _ if mover == winner => {
                let best = self.analyse(board, mover, limit)?;
                return matches!(best.verdict, Verdict::Win(_)).then_some(best.cell);
            }
            // A defence that a short search cannot refute is the one worth showing.
            _ => {}
        }
        Some(best.cell)
    }
}
