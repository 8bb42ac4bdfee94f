//! The alpha and beta of alpha-beta.

use std::cmp::Ordering;

use super::parameters::aspiration::MAX_MARGIN;
use super::score::Score;

/// The range of scores that matter. The side to move can already get `alpha`, and the opponent can
/// already hold it to `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: Score(-Score::INFINITY.0), beta: Score::INFINITY };

    /// A window with every estimate inside and every proof outside. The first win found then ends
    /// the search, with no time spent looking for a quicker one.
    const UP_TO_A_PROOF: Self =
        Self { alpha: Score(-Score::SLOWEST_WIN.0), beta: Score::SLOWEST_WIN };

    /// An aspiration window. Only a window that reaches down to the losses makes the search try
    /// every defence, so a hopeless score, or one far from the last, gets such a window and may
    /// become a proof.
    pub fn around(score: Score, margin: i32) -> Self {
        if score.is_proved() {
            Self::FULL
        } else if margin > MAX_MARGIN || score.0.abs() == Score::HOPELESS.0.abs() {
            Self::UP_TO_A_PROOF
        } else {
            Self { alpha: score - margin, beta: score + margin }
        }
    }

    /// This window, widened to reach past a score that fell outside it.
    pub fn widened(self, score: Score, margin: i32) -> Self {
        let Self { alpha, beta } = Self::around(score, margin);
        Self { alpha: alpha.min(self.alpha), beta: beta.max(self.beta) }
    }

    /// This window as the opponent sees it: negated, with its ends swapped.
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// The null window at alpha. It only asks whether alpha can be beaten, which is much cheaper.
    pub fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// Whether pruning on an estimate is allowed: not on the principal variation, nor when seeking
    /// a proof.
    pub fn allows_guesses(self) -> bool {
        self.is_narrow() && !self.alpha.is_proved()
    }

    /// How the true score compares with a score found in this window. Outside the window, a score
    /// is only a bound.
    pub fn bound(self, score: Score) -> Ordering {
        match score {
            _ if score <= self.alpha => Ordering::Less,
            _ if score >= self.beta => Ordering::Greater,
            _ => Ordering::Equal,
        }
    }
}
