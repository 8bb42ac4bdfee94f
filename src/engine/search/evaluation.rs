//! The evaluation: a guess at who stands better, for where the search stops.

use super::score::Score;
use crate::engine::position::weights::{MOVING_THREATS, WAITING_THREATS};
use crate::engine::position::{Position, Threat};

/// Weights are kept in finer units than scores, as hundreds of them add up.
pub const WEIGHT_PER_POINT: i32 = 8;

impl Position<'_> {
    /// How good the position looks for the side to move.
    pub fn evaluate(&self) -> Score {
        let (mover, waiter) = (self.mover, self.mover.other());
        let mut weight = self.summaries[mover].worth_moving + self.summaries[waiter].worth_waiting;
        for threat in Threat::ALL {
            weight += i32::from(self.can_make(mover, threat))
                * i32::from(MOVING_THREATS[threat as usize]);
            weight += i32::from(self.can_make(waiter, threat))
                * i32::from(WAITING_THREATS[threat as usize]);
        }
        Score::estimate(weight / WEIGHT_PER_POINT + self.noise())
    }
}
