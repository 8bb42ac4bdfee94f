//! The children of one node of the proof-number search.

use super::numbers::{NodeState, ProofNumbers};
use crate::engine::search::Score;
use crate::engine::search::parameters::proof::{SWITCH_FACTOR, UNFORCED_FACTOR, WIDTH};
use crate::rules::Cell;

pub struct Child {
    pub cell: Cell,
    pub penalty: f32,
    numbers: ProofNumbers,
}

impl Child {
    fn proof(&self) -> f32 {
        self.numbers.proof * self.penalty
    }
}

pub struct Children {
    open: Vec<Child>,
    /// The quickest win, or else the slowest loss.
    best_proved: Option<(Cell, Score)>,
    disproof_factor: f32,
}

impl Children {
    pub fn new(is_forced: bool) -> Self {
        let disproof_factor = if is_forced { 1.0 } else { UNFORCED_FACTOR };
        Self { open: Vec::with_capacity(WIDTH), best_proved: None, disproof_factor }
    }

    pub const fn has_room(&self) -> bool {
        self.open.len() < WIDTH
    }

    pub fn add(&mut self, cell: Cell, penalty: f32, state: NodeState) {
        match state {
            NodeState::Open(numbers) => self.open.push(Child { cell, penalty, numbers }),
            NodeState::Proved(score) if self.best_proved.is_none_or(|(_, best)| score > best) => {
                self.best_proved = Some((cell, score));
            }
            NodeState::Proved(_) => {}
        }
    }

    /// The best move and score, if the node is proved. One winning move proves a win; a loss needs
    /// all.
    pub fn proved(&self) -> Option<(Cell, Score)> {
        self.best_proved.filter(|(_, score)| score.is_win() || self.open.is_empty())
    }

    /// The node's numbers: a win is as hard as the easiest child's, and a loss as all of theirs
    /// together.
    pub fn numbers(&self) -> ProofNumbers {
        let all: f32 = self.open.iter().map(|child| child.numbers.disproof).sum();
        self.easiest().map_or(ProofNumbers::UNPROVABLE, |at| ProofNumbers {
            proof: self.open[at].proof(),
            disproof: all * self.disproof_factor,
        })
    }

    /// Removes the most promising child, unless the node's numbers already exceed `thresholds`. Also
    /// returns the child's thresholds: how hard it may come to look before the search switches to
    /// another.
    pub fn take_easiest(&mut self, thresholds: ProofNumbers) -> Option<(Child, ProofNumbers)> {
        let numbers = Some(self.numbers()).filter(|numbers| !numbers.exceeds(thresholds))?;
        let child = self.open.swap_remove(self.easiest()?);
        let next = self.easiest().map_or(f32::INFINITY, |at| self.open[at].proof());
        let allowed = ProofNumbers {
            proof: thresholds.proof.min(next * SWITCH_FACTOR) / child.penalty,
            disproof: child.numbers.disproof
                + (thresholds.disproof - numbers.disproof) / self.disproof_factor,
        };
        Some((child, allowed))
    }

    fn easiest(&self) -> Option<usize> {
        // Positive floats sort in the same order as their bits.
        (0..self.open.len()).min_by_key(|&at| self.open[at].proof().to_bits())
    }
}
