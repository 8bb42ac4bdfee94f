//! The head's first layer in integer arithmetic, for speed: it is by far the largest layer.

use std::array::from_fn;

use wide::{i16x16, i32x8};

use super::features::{FEATURES, Features, LANES, SCALE, SQUARED_SCALE};
use super::head::{ACCUMULATOR_SCALE, HIDDEN, Head, Hidden, relu};
use crate::rules::Mark;

/// How many outputs one dot-product instruction works on. Each takes a pair of inputs and of
/// weights.
const OUTPUTS: usize = LANES / 2;

pub struct FirstLayer {
    /// A row of weights for each pair of inputs.
    weights: [[i16x16; HIDDEN / OUTPUTS]; FEATURES],
    biases: Hidden,
}

impl FirstLayer {
    pub fn new(Head { to_hidden, .. }: &Head) -> Self {
        let vector = |pair: usize, first_output: usize| {
            let weight = |lane: usize| to_hidden.0[2 * pair + lane % 2][first_output + lane / 2];
            i16x16::new(from_fn(|lane| (weight(lane) * SCALE) as i16))
        };
        let weights = from_fn(|pair| from_fn(|at| vector(pair, at * OUTPUTS)));
        Self { weights, biases: *to_hidden.biases() }
    }

    #[inline(never)]
    pub fn apply(&self, accumulator: &Features, mover: Mark) -> Hidden {
        let (inputs, mut sums) = (accumulator.seen_by(mover), [i32x8::ZERO; HIDDEN / OUTPUTS]);
        for (pair, row) in inputs.as_flattened().as_chunks::<2>().0.iter().zip(&self.weights) {
            let repeated: i16x16 = bytemuck::cast(i32x8::splat(bytemuck::cast(*pair)));
            sums = from_fn(|at| sums[at] + repeated.dot(row[at]));
        }
        let (sums, scale) = (sums.map(i32x8::to_array), ACCUMULATOR_SCALE / SQUARED_SCALE / SCALE);
        relu(from_fn(|at| sums.as_flattened()[at] as f32 * scale + self.biases[at]))
    }
}
