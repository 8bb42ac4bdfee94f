//! How good a position is for the side to move: an estimate, or a proof.

use std::cmp::Ordering;
use std::ops::{Add, Neg, Sub};

use crate::engine::network::calibration::{BIAS, SLOPE};
use crate::engine::verdict::Verdict;

/// An estimate of this many points means odds of about e to 1.
pub const POINTS_PER_LOGIT: i32 = 200;

const WIN: i32 = 30_000;
/// No game has more plies than this.
const LONGEST_GAME: i32 = 400;
const GREATEST_ESTIMATE: i32 = 10_000;

/// A score in points. Proved wins lie above every estimate, with the quickest highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    pub const EVEN: Self = Self(0);
    pub const INFINITY: Self = Self(WIN + 1);
    pub const SLOWEST_WIN: Self = Self::win_at(2 * LONGEST_GAME);
    /// The lowest score that is not a proved loss.
    pub const HOPELESS: Self = Self(-GREATEST_ESTIMATE);

    pub fn estimate(points: i32) -> Self {
        Self(points.clamp(1 - GREATEST_ESTIMATE, GREATEST_ESTIMATE - 1))
    }

    /// A win whose last move is this many plies from the root.
    pub const fn win_at(ply: i32) -> Self {
        Self(WIN - ply)
    }

    pub const fn is_proved(self) -> bool {
        self.0.abs() >= Self::SLOWEST_WIN.0
    }

    pub const fn is_win(self) -> bool {
        self.is_proved() && self.0 > 0
    }

    pub const fn is_loss(self) -> bool {
        self.is_proved() && self.0 < 0
    }

    /// Whether this score is a proof, given how the true score compares with it. "At most a win"
    /// and "at least a loss" prove nothing.
    pub fn proves(self, bound: Ordering) -> bool {
        self.is_proved() && bound != Self::EVEN.cmp(&self)
    }

    /// The plies from the root to the end of a proved game.
    pub const fn plies(self) -> i32 {
        WIN - self.0.abs()
    }

    /// This result, counted from a root that is `plies` further into the game.
    pub const fn nearer_by(self, plies: i32) -> Self {
        if self.is_proved() { Self(self.0 + self.0.signum() * plies) } else { self }
    }

    pub fn verdict(self) -> Verdict {
        let moves = (self.plies() as u16).div_ceil(2);
        match self.is_proved() {
            true if self.0 > 0 => Verdict::Win(moves),
            true => Verdict::Loss(moves),
            false => {
                let chances = 100.0 / (1.0 + (-SLOPE * self.0 as f32 - BIAS).exp());
                Verdict::Estimate((chances.round() as u8).clamp(1, 99))
            }
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, points: i32) -> Self {
        Self(self.0 - points)
    }
}
