//! The last layers of the network, which turn the accumulator into a value and the policy's weights.
//!
//! ```text
//! accumulator → hidden → deeper → value
//!                      → the policy's weights
//! ```

use super::features::{FEATURES, LANES};

pub const HIDDEN: usize = 32;
pub const DEEPER: usize = 32;
/// The policy reads only the first of a cell's features, to save time.
pub const POLICY_FEATURES: usize = LANES;
/// Scales the accumulator, a sum over many cells, down to the range that the first layer expects.
pub const ACCUMULATOR_SCALE: f32 = 0.125;

pub type Hidden = [f32; HIDDEN];

/// A fully connected layer: each output is a weighted sum of the inputs. There is a row of weights
/// for each input, and a last row of biases.
pub struct Layer<'a, const IN: usize, const OUT: usize>(pub &'a [[f32; OUT]]);

impl<'a, const IN: usize, const OUT: usize> Layer<'a, IN, OUT> {
    pub const WEIGHTS: usize = (IN + 1) * OUT;

    /// Takes the layer's weights from the front of `weights`.
    fn take(weights: &mut &'a [f32]) -> Self {
        let (own, rest) = weights.split_at(Self::WEIGHTS);
        *weights = rest;
        Self(own.as_chunks().0)
    }

    pub const fn biases(&self) -> &[f32; OUT] {
        &self.0[IN]
    }

    #[inline]
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = *self.biases();
        for (input, row) in inputs.iter().zip(self.0) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

/// The ReLU activation: negative sums become zero. Without it, two layers could do no more than
/// one.
#[inline]
pub fn relu<const COUNT: usize>(sums: [f32; COUNT]) -> [f32; COUNT] {
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

pub struct Head<'a> {
    pub to_hidden: Layer<'a, { 2 * FEATURES }, HIDDEN>,
    pub to_deeper: Layer<'a, HIDDEN, DEEPER>,
    pub to_value: Layer<'a, DEEPER, 1>,
    pub to_policy: Layer<'a, HIDDEN, POLICY_FEATURES>,
}

impl<'a> Head<'a> {
    pub const WEIGHTS: usize =
        (2 * FEATURES + 1) * HIDDEN + (HIDDEN + 1) * (DEEPER + POLICY_FEATURES) + DEEPER + 1;

    #[inline]
    pub fn new(mut weights: &'a [f32]) -> Self {
        let weights = &mut weights;
        Self {
            to_hidden: Layer::take(weights),
            to_deeper: Layer::take(weights),
            to_value: Layer::take(weights),
            to_policy: Layer::take(weights),
        }
    }
}
