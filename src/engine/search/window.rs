//! The alpha and beta of alpha-beta.

use std::cmp::Ordering;

use super::score::Score;

const WIDEST_MARGIN: i32 = 1_000;

/// The scores that matter: each side already has a way to get its own end of it.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: Score(-Score::INFINITY.0), beta: Score::INFINITY };

    /// Every estimate lies inside it, and every proof outside. So the first win found ends
    /// the search, with no time spent on looking for a quicker one.
    const UP_TO_A_PROOF: Self =
        Self { alpha: Score(-Score::SLOWEST_WIN.0), beta: Score::SLOWEST_WIN };

    /// Only a window that reaches to the losses makes the search try every defence.
    /// So a score that is hopeless, or far from the last, gets one, and may become a proof.
    pub fn around(score: Score, margin: i32) -> Self {
        if score.is_proved() {
            Self::FULL
        } else if margin > WIDEST_MARGIN || score.0.abs() == Score::HOPELESS.0.abs() {
            Self::UP_TO_A_PROOF
        } else {
            Self { alpha: score - margin, beta: score + margin }
        }
    }

    /// Stretched to reach past a score that fell outside it.
    pub fn widened(self, score: Score, margin: i32) -> Self {
        let Self { alpha, beta } = Self::around(score, margin);
        Self { alpha: alpha.min(self.alpha), beta: beta.max(self.beta) }
    }

    /// The same window from the opponent's side.
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// A window that only asks whether alpha can be beaten, which is much cheaper.
    pub fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// A search of the expected line, or for a proof, must not be cut short on a guess.
    pub fn allows_guesses(self) -> bool {
        self.is_narrow() && !self.alpha.is_proved()
    }

    /// How the true score compares with one that was found in this window:
    /// outside it, a score is only a bound.
    pub fn bound(self, score: Score) -> Ordering {
        match score {
            _ if score <= self.alpha => Ordering::Less,
            _ if score >= self.beta => Ordering::Greater,
            _ => Ordering::Equal,
        }
    }
}
