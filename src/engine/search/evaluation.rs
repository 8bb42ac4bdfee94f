//! Guessing who stands better and which move looks best, from tuned weights.
//!
//! A free cell is weighed by each pair of the patterns that cross there, since
//! what wins games is two lines meeting.

use super::position::Position;
use super::score::Score;
use super::threat::{Crossing, Threat};
use super::weights::{ATTACK, DEFENCE, MOVING, MOVING_THREATS, WAITING, WAITING_THREATS};
use crate::rules::Cell;

/// A weight for each pair of patterns short of a five: see [`pairs`].
pub type PairWeights = [i16; 66];

/// Weights are kept in finer units than scores, as hundreds of them add up.
pub const WEIGHT_PER_POINT: i32 = 8;

/// What a crossing means to the mark that it belongs to.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    pub threat: Threat,
    /// Its worth when that mark is to move...
    pub moving: i16,
    /// ...and when it is not.
    pub waiting: i16,
    /// The urge to play there for that mark...
    attack: i16,
    /// ...and for its opponent.
    defence: i16,
}

pub struct Ratings(Box<[Rating; 1 << 16]>);

impl Ratings {
    pub fn new() -> Self {
        let mut ratings = vec![Rating::default(); 1 << 16];
        for crossing in Crossing::all() {
            let pairs = pairs(crossing);
            let weigh =
                |weights: &PairWeights| pairs.iter().filter_map(|&pair| weights.get(pair)).sum();
            ratings[crossing.index()] = Rating {
                threat: Threat::of(crossing),
                moving: weigh(&MOVING),
                waiting: weigh(&WAITING),
                attack: weigh(&ATTACK),
                defence: weigh(&DEFENCE),
            };
        }
        Self(ratings.try_into().unwrap_or_else(|_| unreachable!("it was made this long")))
    }

    pub fn get(&self, crossing: Crossing) -> &Rating {
        &self.0[crossing.index()]
    }
}

/// The six pairs in a crossing, as indices into a triangle with a row for the
/// stronger pattern and a column for the weaker. Pairs with a five lie past the
/// end of the weights: the search deals with fives before it weighs anything.
pub fn pairs(crossing: Crossing) -> [usize; 6] {
    let [a, b, c, d] = crossing.sorted().map(|pattern| pattern as usize);
    [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)]
        .map(|(row, column)| row * (row + 1) / 2 + column)
}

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
        Score::estimate(weight / WEIGHT_PER_POINT + self.whim())
    }

    /// How much the side to move would like to play a free cell.
    pub fn urge(&self, cell: Cell) -> i32 {
        i32::from(self.rating(cell, self.mover).attack)
            + i32::from(self.rating(cell, self.mover.other()).defence)
    }
}
