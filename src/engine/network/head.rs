//! The last layers of the network, which turn the pool into a value and a focus.

/// How many numbers stand for a line, a cell or the pool.
pub const FEATURES: usize = 32;
pub const HIDDEN: usize = 16;
/// The policy reads only this many of a cell's features, to save time.
pub const FOCUS: usize = 16;
/// The pool is a sum over many cells. This brings it to the size of the other inputs.
pub const POOL_SCALE: f32 = 0.125;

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
    pub to_focus: Layer<'a, HIDDEN, FOCUS>,
}

impl<'a> Head<'a> {
    #[inline]
    pub fn new(mut weights: &'a [f32]) -> Self {
        let weights = &mut weights;
        Self {
            to_hidden: Layer::take(weights),
            to_value: Layer::take(weights),
            to_focus: Layer::take(weights),
        }
    }

    #[inline]
    pub fn hidden(&self, pool: &[[f32; FEATURES]; 2]) -> [f32; HIDDEN] {
        let sums = self.to_hidden.apply(pool.as_flattened());
        sums.map(|sum| if sum > 0.0 { sum * POOL_SCALE } else { 0.0 })
    }

    #[inline]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        self.to_value.apply(hidden)[0]
    }

    #[inline]
    pub fn focus(&self, hidden: &[f32; HIDDEN]) -> [f32; FOCUS] {
        self.to_focus.apply(hidden)
    }
}
