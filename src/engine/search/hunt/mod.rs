//! The hunt for a proof: a depth-first proof-number search.
//!
//! Alpha-beta goes to one depth everywhere, and drops unlikely moves to get there. The hunt knows
//! no depth and drops nothing. It goes wherever a proof looks like the least work, so it
//! finds long and unlikely wins sooner. But it says nothing until it has one.

mod branches;
mod effort;
#[cfg(test)]
mod tests;

pub use effort::Progress;

use super::transposition::Entry;
use super::{Score, Search};
use crate::engine::position::Threat;
use crate::rules::Cell;
use branches::Branches;
use effort::Effort;

/// Weighing a position's moves takes as long as alpha-beta spends on so many positions.
const NODES_TO_WEIGH: u32 = 2;

/// The hunt gets as much work as alpha-beta for every so many points that one side seems ahead.
const POINTS_FOR_A_SHARE: u64 = 128;
const MOST_SHARES: u64 = 16;

impl Search<'_> {
    /// The hunt's turn, after alpha-beta has `searched` so many positions to reach this `estimate`.
    pub(super) fn hunt_beside(&mut self, estimate: Score, searched: u64) -> Option<(Cell, Score)> {
        let earned = searched * u64::from(estimate.0.unsigned_abs()) / POINTS_FOR_A_SHARE;
        self.hunt(earned.min(searched * MOST_SHARES))
    }

    /// The best move and its score, if about so many `nodes` can prove a win or a loss.
    fn hunt(&mut self, nodes: u64) -> Option<(Cell, Score)> {
        self.hunt_ends_at = self.budget.nodes + nodes;
        self.pursue_moves(Effort::ANY).proof()
    }

    /// Works on a move until it is proved, or looks like more than the `most` effort.
    fn pursue_move(&mut self, cell: Cell, most: Effort) -> Progress {
        self.play(cell);
        let progress = self.pursue(most.flipped());
        self.memory.hunted.put(self.position.key(), progress);
        self.position.undo();
        progress.before()
    }

    /// The same for the position.
    fn pursue(&mut self, most: Effort) -> Progress {
        let (key, ply) = (self.position.key(), self.position.ply());
        if let Some(result) = self.position.plain_result() {
            return Progress::Proved(result.nearer_by(ply));
        }
        if let Some(block) = self.position.first(self.position.mover.other(), Threat::Five) {
            return self.pursue_move(block, most);
        }
        let known = self.memory.hunted.get(key);
        if let Some(proved @ Progress::Proved(_)) = known {
            return proved;
        }
        if known.is_none()
            && let Some(win) = self.vcf(None)
        {
            return Progress::Proved(win.nearer_by(ply));
        }
        let branches = self.pursue_moves(most);
        let Some((best, score)) = branches.proof() else {
            return Progress::Open(branches.effort());
        };
        let bound = score.cmp(&Score::EVEN);
        self.memory.table.put(key, 0, Entry { best, depth: 0, score, bound });
        Progress::Proved(score)
    }

    fn pursue_moves(&mut self, most: Effort) -> Branches {
        self.budget.count_nodes(NODES_TO_WEIGH);
        let (hidden, mut order) =
            (self.position.hidden(), self.spare_orders.pop().unwrap_or_default());
        order.start(&self.position, &hidden, &self.history);
        let (value, mut branches) = (self.position.value(&hidden), Branches::new(order.is_forced));
        loop {
            while branches.has_room()
                && let Some((cell, gap)) = order.pop(&self.position)
            {
                let known = self.memory.hunted.get(self.position.key_after(cell));
                let guess = Progress::Open(Effort::guess(value, gap));
                branches.add(cell, Effort::handicap(gap), known.map_or(guess, Progress::before));
            }
            let has_time = !self.budget.spent && self.budget.nodes < self.hunt_ends_at;
            let goes_on = has_time && branches.proof().is_none();
            let Some((branch, allowed)) = goes_on.then(|| branches.take_easiest(most)).flatten()
            else {
                break;
            };
            branches.add(branch.cell, branch.handicap, self.pursue_move(branch.cell, allowed));
        }
        self.spare_orders.push(order);
        branches
    }
}
