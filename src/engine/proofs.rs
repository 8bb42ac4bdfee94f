//! Positions that advice has proved won or lost.
//!
//! The transposition table forgets, and a search can miss what a later position
//! made plain. Kept here, a proof holds for every later hint, outcome and review.

use std::collections::VecDeque;

use super::Verdict;
use crate::rules::{Board, Cell, Mark};

/// Enough for every position of a long game, and the moves that were tried in them.
const MOST_PROOFS: usize = 512;

#[derive(Default)]
pub(super) struct Proofs(VecDeque<(Board, Mark, (Cell, Verdict))>);

impl Proofs {
    /// The best move for `mark`, if the position is proved.
    pub fn of(&self, board: &Board, mark: Mark) -> Option<(Cell, Verdict)> {
        self.0.iter().find(|proof| proof.1 == mark && proof.0 == *board).map(|proof| proof.2)
    }

    /// The moves for `mark` that lead to a proved position.
    pub fn of_moves(&self, board: &Board, mark: Mark) -> Vec<(Cell, Verdict)> {
        let proved = |cell| {
            let mut after = board.clone();
            after.set(cell, Some(mark));
            self.of(&after, mark.other()).map(|(_, reply)| (cell, Verdict::before(reply)))
        };
        board.free_cells().filter_map(proved).collect()
    }

    /// An estimate is not kept, since a longer look may change it.
    pub fn keep(&mut self, board: &Board, mark: Mark, best: (Cell, Verdict)) {
        if best.1.is_proved() {
            self.0.push_front((board.clone(), mark, best));
            self.0.truncate(MOST_PROOFS);
        }
    }
}
