//! Asking the network about a position. Its pool is brought up to date only then,
//! as many positions are settled by their threats alone.

use super::Position;
use crate::engine::network::{Features, Focus, Lines};
use crate::rules::Cell;

impl Position<'_> {
    /// The logarithm of the odds that the side to move wins.
    pub fn value(&mut self) -> f32 {
        let (network, mover) = (&self.lookups.network, self.mover);
        network.value(self.pool(), mover)
    }

    pub fn focus(&mut self) -> Focus {
        let (network, mover) = (&self.lookups.network, self.mover);
        network.focus(self.pool(), mover)
    }

    /// How promising a free cell looks to the side to move.
    #[inline]
    pub fn policy(&self, cell: Cell, focus: &Focus) -> i32 {
        self.lookups.network.policy(self.sights(cell), self.mover, focus)
    }

    #[inline]
    pub fn sights(&self, cell: Cell) -> Lines {
        self.spots[cell.index()].sights
    }

    /// `pools` has one for the start and one for each move since, as far as they are worked out.
    pub(super) fn pool(&mut self) -> &Features {
        let network = &self.lookups.network;
        for played in &self.played[self.pools.len() - 1..] {
            let mut pool = self.pools[self.pools.len() - 1];
            network.count(&mut pool, self.spots[played.cell.index()].sights, -1);
            for change in &self.changes[played.changes.clone()] {
                let sight =
                    |offset: usize| change.before.sights[change.direction as usize ^ offset];
                network.correct(&mut pool, [sight(1), sight(2), sight(3)], sight(0), change.sight);
            }
            self.pools.push(pool);
        }
        &self.pools[self.played.len()]
    }
}
