//! The static evaluation: what a position is worth without trying its moves.

use super::pruning;
use super::score::Score;
use super::window::Window;

/// An estimate, and what decides whether it can stand in for a search. The same positions come up
/// again in each iteration, so these are cached.
#[derive(Clone, Copy)]
pub struct Evaluation {
    points: i16,
    /// Whether the opponent has no open three.
    is_safe: bool,
    /// Whether the side to move is known to have no win by continuous fours.
    pub has_no_vcf: bool,
}

impl Evaluation {
    pub const fn new(estimate: Score, is_safe: bool) -> Self {
        Self { points: estimate.0 as i16, is_safe, has_no_vcf: false }
    }

    pub fn estimate(self) -> Score {
        Score(self.points.into())
    }

    /// Whether the estimate stands: at the horizon, or far above the window (reverse futility pruning).
    pub fn settles(self, depth: i32, window: Window) -> bool {
        let is_far_ahead = window.allows_guesses()
            && self.is_safe
            && self.estimate() - pruning::futility_margin(depth) >= window.beta;
        is_far_ahead || depth <= 0 && (self.has_no_vcf || self.estimate() >= window.beta)
    }
}
