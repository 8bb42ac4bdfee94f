//! The last layers of the network, which turn the accumulator into a value and the policy's weights.

/// How many numbers stand for a line, a cell or the accumulator.
pub const FEATURES: usize = 32;
pub const HIDDEN: usize = 16;
/// The policy reads only this many of a cell's features, to save time.
pub const POLICY_FEATURES: usize = 16;
/// The accumulator is a sum over many cells. This brings it to the size of the other inputs.
pub const ACCUMULATOR_SCALE: f32 = 0.125;

/// Each output is a weighted sum of the inputs. There is a row of weights for each
/// input, and a last row, the biases, to start the sums from.
pub struct Layer<'a, const IN: usize, const OUT: usize>(pub &'a [[f32; OUT]]);

impl<'a, const IN: usize, const OUT: usize> Layer<'a, IN, OUT> {
    pub const WEIGHTS: usize = (IN + 1) * OUT;

    /// Takes its weights from the front of `weights`.
    fn take(weights: &mut &'a [f32]) -> Self {
        let (own, rest) = weights.split_at(Self::WEIGHTS);
        *weights = rest;
        Self(own.as_chunks().0)
    }

    #[inline]
    fn apply(&self, inputs: &[f32]) -> [f32; OUT] {
        let mut sums = self.0[IN];
        for (input, row) in inputs.iter().zip(self.0) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

pub struct Head<'a> {
    pub to_hidden: Layer<'a, { 2 * FEATURES }, HIDDEN>,
    pub to_value: Layer<'a, HIDDEN, 1>,
    pub to_policy: Layer<'a, HIDDEN, POLICY_FEATURES>,
}

impl<'a> Head<'a> {
    #[inline]
    pub fn new(mut weights: &'a [f32]) -> Self {
        let weights = &mut weights;
        Self {
            to_hidden: Layer::take(weights),
            to_value: Layer::take(weights),
            to_policy: Layer::take(weights),
        }
    }

    #[inline]
    pub fn hidden(&self, accumulator: &[[f32; FEATURES]; 2]) -> [f32; HIDDEN] {
        let sums = self.to_hidden.apply(accumulator.as_flattened());
        sums.map(|sum| if sum > 0.0 { sum * ACCUMULATOR_SCALE } else { 0.0 })
    }

    #[inline]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        self.to_value.apply(hidden)[0]
    }

    #[inline]
    pub fn policy_weights(&self, hidden: &[f32; HIDDEN]) -> [f32; POLICY_FEATURES] {
        self.to_policy.apply(hidden)
    }
}
