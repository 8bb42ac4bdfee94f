//! Playing a claimed win out to its end, so that it can be shown.

use crate::engine::search::Goal;
use crate::engine::verdict::Rated;
use crate::engine::{Engine, Limit, Verdict};
use crate::rules::{Cell, Game, Mark, Outcome};

/// Each move of a line gets this share of the limit, to look for a quicker win or a longer defence.
const SHARE_FOR_A_MOVE: u32 = 300;

/// A move, and what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub cell: Cell,
    pub verdict: Verdict,
    /// If either side is proved to win, the moves from `cell` to that win. Otherwise
    /// none or, for a move that a review recommends, the first few that are likely.
    pub line: Vec<Cell>,
}

impl Advice {
    /// Its line, if that ends in a win for either side.
    pub fn proof(&self) -> &[Cell] {
        if self.verdict.rank() == 0 { &[] } else { &self.line }
    }
}

impl Engine {
    /// A move in `game`, with its line.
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

    /// The quickest win or the longest defence that is known. The winner plays only what is proved.
    fn next_in_line(&mut self, game: &Game, winner: Mark, limit: Limit) -> Option<Cell> {
        let (board, mover) = (game.board(), game.turn());
        let known = self.findings.of_moves(board, mover, limit);
        let glance = limit.share(SHARE_FOR_A_MOVE);
        let best = self.best(board, mover, glance, Goal::ShortProof, &known)?;
        match best.verdict {
            Verdict::Win(_) | Verdict::Loss(_) => self.findings.keep(board, mover, best, glance),
            _ if mover == winner => {
                let best = self.analyse(board, mover, limit)?;
                return matches!(best.verdict, Verdict::Win(_)).then_some(best.cell);
            }
            // A defence that a glance cannot refute is the one worth showing.
            _ => {}
        }
        Some(best.cell)
    }
}
