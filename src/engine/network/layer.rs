//! A fully connected layer, in integers: each output is a weighted sum of the inputs.

use std::array::from_fn;

use wide::{i16x8, i16x16, i32x8};

use super::features::{LANES, SCALE_BITS};

/// Fixed-point scale: the integer that stands for 1.0 in a layer's inputs and outputs.
pub const UNIT: i32 = 1_024;
/// How many outputs one dot-product instruction works on. Each takes a pair of inputs and of weights.
const OUTPUTS: usize = LANES / 2;

/// How many weights a layer has: a row for each input, and a last row of biases.
pub const fn weight_count(inputs: usize, outputs: usize) -> usize {
    (inputs + 1) * outputs
}

/// A layer whose outputs come in blocks of `VECTORS` vectors, few enough to stay in registers.
pub struct Layer<const IN: usize, const OUT: usize, const VECTORS: usize> {
    /// For each block of outputs, a row for each pair of inputs.
    weights: Vec<[i16x16; VECTORS]>,
    biases: Vec<[i32x8; VECTORS]>,
}

impl<const IN: usize, const OUT: usize, const VECTORS: usize> Layer<IN, OUT, VECTORS> {
    /// Takes the layer's weights from the front of `weights`.
    pub fn take(weights: &mut &[i8]) -> Self {
        let own = weights.split_off(..weight_count(IN, OUT)).expect("there are enough weights");
        let weight = |input: usize, output: usize| i16::from(own[input * OUT + output]);
        let blocks = (0..OUT).step_by(VECTORS * OUTPUTS);
        let row = |block: usize, input: usize| {
            let lane = |at, lane| weight(input + lane % 2, block + at * OUTPUTS + lane / 2);
            from_fn(|at| i16x16::new(from_fn(|each| lane(at, each))))
        };
        let rows = |block| (0..IN).step_by(2).map(move |input| row(block, input));
        let biases = |block: usize| {
            let bias = |at, lane| i32::from(weight(IN, block + at * OUTPUTS + lane)) * UNIT;
            from_fn(|at| i32x8::new(from_fn(|lane| bias(at, lane))))
        };
        Self {
            weights: blocks.clone().flat_map(rows).collect(),
            biases: blocks.map(biases).collect(),
        }
    }

    #[inline(never)]
    pub fn apply(&self, inputs: &[i16; IN]) -> [i16; OUT] {
        let mut outputs = [0; OUT];
        let blocks = self.weights.chunks_exact(IN / 2).zip(&self.biases);
        for (block, (rows, biases)) in outputs.chunks_exact_mut(VECTORS * OUTPUTS).zip(blocks) {
            let mut sums = *biases;
            for (pair, row) in inputs.as_chunks::<2>().0.iter().zip(rows) {
                let repeated: i16x16 = bytemuck::cast(i32x8::splat(bytemuck::cast(*pair)));
                sums = from_fn(|at| sums[at] + repeated.dot(row[at]));
            }
            for (outputs, sums) in block.as_chunks_mut().0.iter_mut().zip(sums) {
                *outputs = i16x8::from_i32x8_saturate(sums >> SCALE_BITS).to_array();
            }
        }
        outputs
    }
}

/// The ReLU activation: negative sums become zero. Without it, two layers could do no more than one.
#[inline]
pub fn relu<const COUNT: usize>(mut sums: [i16; COUNT]) -> [i16; COUNT] {
    sums.iter_mut().for_each(|sum| *sum = (*sum).max(0));
    sums
}
