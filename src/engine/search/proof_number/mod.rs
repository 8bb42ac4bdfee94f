//! Depth-first proof-number search (df-pn), guided by the network.
//!
//! Alpha-beta searches to one depth everywhere, and prunes unlikely moves to get there. This search
//! has no depth and prunes nothing. It goes wherever a proof looks like the least work, so it finds
//! long and unlikely wins sooner. But it gives no answer until it has a proof.

mod children;
mod numbers;
#[cfg(test)]
mod tests;

pub use numbers::NodeState;

use super::parameters::proof::{MAX_SHARES, NODES_PER_EXPANSION, POINTS_PER_SHARE};
use super::transposition::TableEntry;
use super::{Score, Search};
use crate::engine::position::Threat;
use crate::rules::Cell;
use children::Children;
use numbers::ProofNumbers;

impl Search<'_> {
    /// Takes a turn after alpha-beta has `searched` this many positions to reach this `estimate`.
    /// The more one-sided the estimate, the longer the turn.
    pub(super) fn proof_number_turn(
        &mut self,
        estimate: Score,
        searched: u64,
    ) -> Option<(Cell, Score)> {
        let earned = searched * u64::from(estimate.0.unsigned_abs()) / POINTS_PER_SHARE;
        self.proof_number_search(earned.min(searched * MAX_SHARES))
    }

    /// The best move and its score, if about this many `nodes` can prove a win or a loss.
    fn proof_number_search(&mut self, nodes: u64) -> Option<(Cell, Score)> {
        self.proof_turn_ends_at = self.budget.nodes + nodes;
        self.expand_children(ProofNumbers::UNLIMITED).proved()
    }

    /// Works on a move until it is proved, or its numbers exceed `thresholds`.
    fn expand_move(&mut self, cell: Cell, thresholds: ProofNumbers) -> NodeState {
        self.play(cell);
        let state = self.expand(thresholds.flipped());
        self.tables.proof_numbers.put(self.position.key(), state);
        self.position.undo();
        state.before()
    }

    /// Works on the current position until it is proved, or its numbers exceed `thresholds`.
    fn expand(&mut self, thresholds: ProofNumbers) -> NodeState {
        let (key, ply) = (self.position.key(), self.position.ply());
        if let Some(result) = self.position.immediate_result() {
            return match result.is_proved() {
                true => NodeState::Proved(result.nearer_by(ply)),
                false => NodeState::Open(ProofNumbers::UNPROVABLE),
            };
        }
        if let Some(block) = self.position.first(self.position.mover.other(), Threat::Five) {
            return self.expand_move(block, thresholds);
        }
        let known = self.tables.proof_numbers.get(key);
        if let Some(proved @ NodeState::Proved(_)) = known {
            return proved;
        }
        if known.is_none()
            && let Some(win) = self.vcf(None)
        {
            return NodeState::Proved(win.nearer_by(ply));
        }
        let children = self.expand_children(thresholds);
        let Some((best, score)) = children.proved() else {
            return NodeState::Open(children.numbers());
        };
        let bound = score.cmp(&Score::EVEN);
        self.tables.transpositions.put(key, 0, TableEntry { best, depth: 0, score, bound });
        NodeState::Proved(score)
    }

    fn expand_children(&mut self, thresholds: ProofNumbers) -> Children {
        self.budget.count_nodes(NODES_PER_EXPANSION);
        let (hidden, mut order) =
            (self.position.hidden(), self.spare_orders.pop().unwrap_or_default());
        order.start(&mut self.position, &hidden, &self.history);
        let (value, mut children) = (self.position.value(&hidden), Children::new(order.is_forced));
        loop {
            while children.has_room()
                && let Some((cell, gap)) = order.pop(&self.position)
            {
                if self.position.ply() == 0 && self.excluded.contains(&cell) {
                    continue;
                }
                let known = self.tables.proof_numbers.get(self.position.key_after(cell));
                let guess = NodeState::Open(ProofNumbers::guess(value, gap));
                children.add(
                    cell,
                    ProofNumbers::penalty(gap),
                    known.map_or(guess, NodeState::before),
                );
            }
            let has_time = !self.budget.spent && self.budget.nodes < self.proof_turn_ends_at;
            let goes_on = has_time && children.proved().is_none();
            let Some((child, allowed)) =
                goes_on.then(|| children.take_easiest(thresholds)).flatten()
            else {
                break;
            };
            children.add(child.cell, child.penalty, self.expand_move(child.cell, allowed));
        }
        self.spare_orders.push(order);
        children
    }
}
