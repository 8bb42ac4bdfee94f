//! Evaluating a position with the network. The accumulator is updated lazily, only when the network
//! is asked, because many positions are settled by their threats alone.

use super::Position;
use crate::engine::network::{Hidden, Lines, PolicyWeights, features::Features};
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

    /// The policy's score for each free cell: how promising it looks to the side to move.
    pub fn policy(&self, weights: PolicyWeights) -> impl Fn(Cell) -> i32 {
        let (grid, policy) =
            (self.grid.as_slice(), self.lookups.network.policy(self.mover, weights));
        move |cell| policy(grid[cell.index()].lines)
    }

    #[inline]
    pub fn lines(&self, cell: Cell) -> Lines {
        self.grid[cell.index()].lines
    }

    /// The four lines of each free cell that the last move changed, before and after, for the trainer.
    pub fn last_changes(&self) -> impl Iterator<Item = (Lines, Lines)> {
        let changes = self.played.last().map_or(0..0, |played| played.changes.clone());
        self.changes[changes].iter().map(|change| (change.before.lines, self.lines(change.cell)))
    }

    /// Brings `accumulators` up to date and returns the latest. There is one for each ply from the
    /// root.
    pub(super) fn accumulator(&mut self) -> &Features {
        let network = &self.lookups.network;
        for ply in self.accumulators.len() - 1..self.played.len() {
            let played = &self.played[ply];
            self.accumulators.extend_from_within(ply..);
            let accumulator = &mut self.accumulators[ply + 1];
            network.remove(accumulator, self.grid[played.cell.index()].lines);
            for change in &self.changes[played.changes.clone()] {
                let line = |offset: usize| change.before.lines[change.direction as usize ^ offset];
                network.replace(accumulator, std::array::from_fn(line), change.line_id);
            }
        }
        &self.accumulators[self.played.len()]
    }
}
