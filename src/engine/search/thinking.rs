//! What a search has to show for itself, beside its move.

use super::{Score, Search};
use crate::engine::position::Threat;
use crate::engine::verdict::Thinking;
use crate::rules::Cell;

const LONGEST_LINE: usize = 12;

impl Search<'_> {
    /// The account of a search that has chosen this move, with this score.
    pub fn thinking(&mut self, (cell, score): (Cell, Score)) -> Thinking {
        let (mut line, mut next) = (Vec::new(), Some(cell));
        while let Some(cell) = next.filter(|_| line.len() < LONGEST_LINE) {
            line.push(cell);
            self.position.play(cell);
            next = self.expected_move().filter(|_| score != Score::win_at(1));
        }
        line.iter().for_each(|_| self.position.undo());
        Thinking { plies: self.plies, verdict: score.verdict(), points: score.0, line }
    }

    fn expected_move(&mut self) -> Option<Cell> {
        if self.position.immediate_result().is_some() {
            return None;
        }
        let block = self.position.first(self.position.mover.other(), Threat::Five);
        let known = || Some(self.tables.transpositions.get(self.position.key(), 0)?.best);
        block.or_else(known).filter(|&cell| self.position.free_cells().contains(cell))
    }
}
