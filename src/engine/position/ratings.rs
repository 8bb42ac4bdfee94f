//! What a free cell is worth, from tuned weights.
//!
//! It is weighed by each pair of the patterns that cross there, since what wins
//! games is two lines meeting.

use super::threats::{Crossing, Threat};
use super::weights::{ATTACK, DEFENCE, MOVING, WAITING};

/// What a crossing means to the mark that it belongs to.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    pub threat: Threat,
    /// Its worth when that mark is to move...
    pub moving: i16,
    /// ...and when it is not.
    pub waiting: i16,
    /// The priority of a move there for that mark...
    pub attack: i16,
    /// ...and for its opponent.
    pub defence: i16,
}

pub struct Ratings(Box<[Rating; 1 << 16]>);

impl Ratings {
    pub fn new() -> Self {
        let mut ratings = vec![Rating::default(); 1 << 16];
        for crossing in Crossing::all() {
            let pairs = pairs(crossing);
            let weigh = |weights: &[i16]| pairs.iter().filter_map(|&pair| weights.get(pair)).sum();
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
