//! Plain minimax, with no short cut but a memo: what the engine is checked against.

use std::collections::HashMap;

use tictactoe::engine::Verdict;
use tictactoe::rules::{Cell, Game, Mark, Outcome};

use crate::support::{after, marks};

/// For positions of one shape, with one first player.
#[derive(Default)]
pub struct Minimax(HashMap<Vec<Option<Mark>>, Verdict>);

impl Minimax {
    pub fn verdict(&mut self, game: &Game, cell: Cell) -> Verdict {
        let next = after(game, cell);
        match next.outcome() {
            Some(Outcome::Won(_)) => Verdict::Win(1),
            Some(Outcome::Draw) => Verdict::Draw,
            None => match self.best(&next) {
                Verdict::Win(moves) => Verdict::Loss(moves),
                Verdict::Loss(moves) => Verdict::Win(moves + 1),
                draw => draw,
            },
        }
    }

    pub fn best(&mut self, game: &Game) -> Verdict {
        if let Some(&known) = self.0.get(&marks(game)) {
            return known;
        }
        let verdicts = game.board().legal_cells(game.turn()).map(|cell| self.verdict(game, cell));
        let best = verdicts.max_by_key(|&verdict| merit(verdict)).unwrap();
        self.0.insert(marks(game), best);
        best
    }
}

/// Above zero for a win, the more the quicker; below for a loss.
pub fn merit(verdict: Verdict) -> i32 {
    match verdict {
        Verdict::Win(moves) => 1000 - i32::from(moves),
        Verdict::Loss(moves) => i32::from(moves) - 1000,
        Verdict::Draw | Verdict::Estimate(_) => 0,
    }
}
