//! Evaluating a position with the network. The accumulator is updated lazily, only when the network
//! is asked, because many positions are settled by their threats alone.

use super::Position;
use crate::engine::network::{Lines, PolicyWeights, features::Features, head::Hidden};
use crate::rules::Cell;

impl Position<'_> {
    pub fn hidden(&mut self) -> Hidden {
        let (network, mover) = (&self.lookups.network, self.mover);
        network.hidden(self.accumulator(), mover)
    }

    pub fn value(&self, hidden: &Hidden) -> f32 {
        self.lookups.network.value(hidden)
    }

    pub fn policy_weights(&self, hidden: &Hidden) -> PolicyWeights {
        self.lookups.network.policy_weights(hidden)
    }

    /// The policy's score for a free cell: how promising it looks to the side to move.
    #[inline]
    pub fn policy(&self, cell: Cell, policy_weights: &PolicyWeights) -> i32 {
        self.lookups.network.policy(self.lines(cell), self.mover, policy_weights)
    }

    #[inline]
    pub fn lines(&self, cell: Cell) -> Lines {
        self.grid[cell.index()].lines
    }

    /// Brings `accumulators` up to date and returns the latest. There is one for each ply from the
    /// root.
    pub(super) fn accumulator(&mut self) -> &Features {
        let network = &self.lookups.network;
        for played in &self.played[self.accumulators.len() - 1..] {
            let taken = network.cell(self.lines(played.cell));
            let mut accumulator = self.accumulators[self.accumulators.len() - 1] - taken;
            for change in &self.changes[played.changes.clone()] {
                let line = |offset: usize| change.before.lines[change.direction as usize ^ offset];
                let others = [line(1), line(2), line(3)];
                accumulator = accumulator + network.change(others, line(0), change.line_id);
            }
            self.accumulators.push(accumulator);
        }
        &self.accumulators[self.played.len()]
    }
}
