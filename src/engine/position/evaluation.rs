//! Asking the network about a position. Its accumulator is brought up to date only then,
//! as many positions are settled by their threats alone.

use super::Position;
use crate::engine::network::{Features, Lines, PolicyWeights};
use crate::rules::Cell;

impl Position<'_> {
    /// The logarithm of the odds that the side to move wins.
    pub fn value(&mut self) -> f32 {
        let (network, mover) = (&self.lookups.network, self.mover);
        network.value(self.accumulator(), mover)
    }

    pub fn policy_weights(&mut self) -> PolicyWeights {
        let (network, mover) = (&self.lookups.network, self.mover);
        network.policy_weights(self.accumulator(), mover)
    }

    /// How promising a free cell looks to the side to move.
    #[inline]
    pub fn policy(&self, cell: Cell, policy_weights: &PolicyWeights) -> i32 {
        self.lookups.network.policy(self.lines(cell), self.mover, policy_weights)
    }

    #[inline]
    pub fn lines(&self, cell: Cell) -> Lines {
        self.grid[cell.index()].lines
    }

    /// `accumulators` has one for the start and one for each move since, as far as they are worked out.
    pub(super) fn accumulator(&mut self) -> &Features {
        let network = &self.lookups.network;
        for played in &self.played[self.accumulators.len() - 1..] {
            let mut accumulator = self.accumulators[self.accumulators.len() - 1];
            network.count(&mut accumulator, self.grid[played.cell.index()].lines, -1);
            for change in &self.changes[played.changes.clone()] {
                let line = |offset: usize| change.before.lines[change.direction as usize ^ offset];
                network.correct(
                    &mut accumulator,
                    [line(1), line(2), line(3)],
                    line(0),
                    change.line_id,
                );
            }
            self.accumulators.push(accumulator);
        }
        &self.accumulators[self.played.len()]
    }
}
