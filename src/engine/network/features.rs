//! Features: the numbers by which the network describes a line, a cell or the whole board. They are
//! 16-bit integers in SIMD vectors, so that one instruction works on many at once.

use std::array::from_fn;

use wide::i16x16;

use crate::rules::{ByMark, Mark};

/// How many features there are from each mark's point of view.
pub const FEATURES: usize = 64;
/// How many features one SIMD vector holds.
pub const LANES: usize = 16;
const VECTORS: usize = FEATURES / LANES;

/// Fixed-point scale: the integer that stands for 1.0 in a weight or in a line's features.
pub const SCALE: f32 = (1 << SCALE_BITS) as f32;
pub const SCALE_BITS: i32 = 6;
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
pub struct Features(pub(super) [i16x16; 2 * VECTORS]);

impl Features {
    pub fn new(views: ByMark<[i16; FEATURES]>) -> Self {
        let (vectors, _) = views.both().as_flattened().as_chunks();
        Self(from_fn(|at| i16x16::new(vectors[at])))
    }

    /// The first vector of features from `mark`'s point of view, which is all that the policy
    /// reads.
    pub const fn first(&self, mark: Mark) -> i16x16 {
        self.0[mark as usize * VECTORS]
    }

    /// All the features, with `mover`'s point of view first.
    #[inline]
    pub fn seen_by(&self, mover: Mark) -> [i16; 2 * FEATURES] {
        let vector = |at| self.0[(at + mover as usize * VECTORS) % (2 * VECTORS)];
        bytemuck::cast::<[i16x16; 2 * VECTORS], _>(from_fn(vector))
    }
}

/// The activation function, a squared clipped ReLU: clamps each sum to its range, and squares it.
#[inline(always)]
pub fn squared(sums: i16x16) -> i16x16 {
    let clamped = sums.max(i16x16::ZERO).min(i16x16::splat(MAX_ACTIVATION));
    (clamped * clamped) >> BITS_DROPPED
}
