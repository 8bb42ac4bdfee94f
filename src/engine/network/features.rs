//! The numbers that stand for a line, a cell or the whole board. They are whole
//! numbers held in vectors, so that one instruction works on many at once.

use std::array::from_fn;
use std::ops::{Add, Sub};

use wide::i16x16;

use crate::rules::{ByMark, Mark};

/// How many there are from each mark's point of view.
pub const FEATURES: usize = 32;
/// How many one vector holds.
pub const LANES: usize = 16;
const VECTORS: usize = FEATURES / LANES;

/// So many make 1, in a weight and in a line's features.
pub const UNIT: f32 = 64.0;
/// The greatest number whose square fits in a lane.
pub const CEILING: i16 = i16::MAX.isqrt();
/// A square loses its lowest bits, so that there is room to add up a board of them.
const BITS_DROPPED: i32 = 5;
/// So many make 1, in the features of a cell or the board.
pub const SQUARED_UNIT: f32 = UNIT * UNIT / (1 << BITS_DROPPED) as f32;

/// X's point of view, and then O's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features([i16x16; 2 * VECTORS]);

impl Features {
    pub fn new(views: ByMark<[i16; FEATURES]>) -> Self {
        let (vectors, _) = views.both().as_flattened().as_chunks();
        Self(from_fn(|at| i16x16::new(vectors[at])))
    }

    #[inline(always)]
    pub fn squared(self) -> Self {
        Self(from_fn(|at| squared(self.0[at])))
    }

    /// The first of those that `mark` sees.
    #[inline(always)]
    pub const fn first(&self, mark: Mark) -> i16x16 {
        self.0[mark as usize * VECTORS]
    }

    /// With the point of view of `mover` first.
    #[inline]
    pub fn seen_by(&self, mover: Mark) -> [[i16; LANES]; 2 * VECTORS] {
        from_fn(|at| self.0[at ^ (mover as usize * VECTORS)].to_array())
    }
}

/// What is below zero counts as zero.
#[inline(always)]
pub fn squared(sums: i16x16) -> i16x16 {
    let clamped = sums.max(i16x16::ZERO).min(i16x16::splat(CEILING));
    (clamped * clamped) >> BITS_DROPPED
}

impl Add for Features {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] + other.0[at]))
    }
}

impl Sub for Features {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] - other.0[at]))
    }
}
