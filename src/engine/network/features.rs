//! Features: the numbers by which the network describes a line, a cell or the whole board. They are
//! 16-bit integers in SIMD vectors, so that one instruction works on many at once.

use std::array::from_fn;
use std::ops::{Add, Sub};

use wide::i16x16;

use crate::rules::{ByMark, Mark};

/// How many features there are from each mark's point of view.
pub const FEATURES: usize = 32;
/// How many features one SIMD vector holds.
pub const LANES: usize = 16;
const VECTORS: usize = FEATURES / LANES;

/// Fixed-point scale: the integer that stands for 1.0 in a weight or in a line's features.
pub const SCALE: f32 = 64.0;
/// The activation clamps its input to this: the greatest number whose square fits in an `i16`.
pub const MAX_ACTIVATION: i16 = i16::MAX.isqrt();
/// How many low bits a square loses, so that the sum over a whole board fits in an `i16`.
const BITS_DROPPED: i32 = 5;
/// Fixed-point scale after squaring: the integer that stands for 1.0 in a cell's or board's
/// features.
pub const SQUARED_SCALE: f32 = SCALE * SCALE / (1 << BITS_DROPPED) as f32;

/// A set of features from X's point of view, followed by a set from O's.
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

    /// The first vector of features from `mark`'s point of view, which is all that the policy
    /// reads.
    #[inline(always)]
    pub const fn first(&self, mark: Mark) -> i16x16 {
        self.0[mark as usize * VECTORS]
    }

    /// All the features, with `mover`'s point of view first.
    #[inline]
    pub fn seen_by(&self, mover: Mark) -> [[i16; LANES]; 2 * VECTORS] {
        from_fn(|at| self.0[at ^ (mover as usize * VECTORS)].to_array())
    }
}

/// The activation function, a squared clipped ReLU: clamps each sum to its range, and squares it.
#[inline(always)]
pub fn squared(sums: i16x16) -> i16x16 {
    let clamped = sums.max(i16x16::ZERO).min(i16x16::splat(MAX_ACTIVATION));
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
