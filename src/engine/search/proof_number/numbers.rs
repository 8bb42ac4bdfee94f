//! Proof and disproof numbers: estimates of how much work a proof needs.

use crate::engine::search::Score;
use crate::engine::search::parameters::proof::{
    GAP_TO_DOUBLE, GAP_TO_DOUBLE_PENALTY, MAX_GAP, MAX_VALUE, VALUE_TO_HALVE,
};

/// The work still needed to prove that the side to move wins, and to prove that it loses.
#[derive(Clone, Copy)]
pub struct ProofNumbers {
    pub proof: f32,
    pub disproof: f32,
}

impl ProofNumbers {
    pub const UNLIMITED: Self = Self { proof: f32::INFINITY, disproof: f32::INFINITY };
    /// The numbers of a drawn game, where there is neither a win nor a loss to prove.
    pub const UNPROVABLE: Self = Self { proof: 1e9, disproof: 1e9 };

    /// Initial numbers for an untried move, from its position's `value` and its policy `gap`.
    pub fn guess(value: f32, gap: i32) -> Self {
        let promise = value.clamp(-MAX_VALUE, MAX_VALUE) / VALUE_TO_HALVE
            - gap.min(MAX_GAP) as f32 / GAP_TO_DOUBLE;
        Self { proof: exp2(-promise), disproof: exp2(promise) }
    }

    /// The factor by which a move's proof number is raised for its policy `gap`.
    pub fn penalty(gap: i32) -> f32 {
        exp2(gap.min(MAX_GAP) as f32 / GAP_TO_DOUBLE_PENALTY)
    }

    /// These numbers as the opponent sees them: a proof for one side is a disproof for the other.
    pub const fn flipped(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }

    pub fn exceeds(self, thresholds: Self) -> bool {
        self.proof > thresholds.proof || self.disproof > thresholds.disproof
    }
}

/// What the proof-number search knows of a position.
#[derive(Clone, Copy)]
pub enum NodeState {
    /// A proved score, counted from this position so that it holds at any ply.
    Proved(Score),
    Open(ProofNumbers),
}

impl NodeState {
    /// This state as seen by the player whose move led to the position.
    pub fn before(self) -> Self {
        match self {
            Self::Proved(score) => Self::Proved(-score.nearer_by(-1)),
            Self::Open(numbers) => Self::Open(numbers.flipped()),
        }
    }
}

/// Approximately two to this power. A float's bits, read as an integer, are nearly its logarithm,
/// so this is quick and gives the same result on every device.
fn exp2(power: f32) -> f32 {
    f32::from_bits(((power + 127.0) * (1 << 23) as f32) as u32)
}
