//! The network's head in floating point, with the gradients of its weights.

use std::array::from_fn;

use super::vectors::{add, dot};
use tictactoe::engine::network::features::FEATURES;
use tictactoe::engine::network::layer::weight_count;
use tictactoe::engine::network::{DEEPER, HIDDEN, POLICY_FEATURES};

pub struct Head<'a> {
    pub to_hidden: Layer<'a, { 2 * FEATURES }, HIDDEN>,
    pub to_deeper: Layer<'a, HIDDEN, DEEPER>,
    pub to_policy: Layer<'a, HIDDEN, POLICY_FEATURES>,
    pub to_value: Layer<'a, DEEPER, 1>,
}

impl<'a> Head<'a> {
    pub fn new(weights: &'a [f32], gradients: &'a mut [f32]) -> Self {
        let rest = &mut (weights, gradients);
        Self {
            to_hidden: Layer::take(rest),
            to_deeper: Layer::take(rest),
            to_policy: Layer::take(rest),
            to_value: Layer::take(rest),
        }
    }
}

/// A row for each input, and a last row of biases.
pub struct Layer<'a, const IN: usize, const OUT: usize> {
    weights: &'a [[f32; OUT]],
    gradients: &'a mut [[f32; OUT]],
}

impl<'a, const IN: usize, const OUT: usize> Layer<'a, IN, OUT> {
    fn take((weights, gradients): &mut (&'a [f32], &'a mut [f32])) -> Self {
        let own = ..weight_count(IN, OUT);
        let (weights, gradients) = weights
            .split_off(own)
            .zip(gradients.split_off_mut(own))
            .expect("there are enough weights");
        Self { weights: weights.as_chunks().0, gradients: gradients.as_chunks_mut().0 }
    }

    pub fn forward(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.weights[IN];
        inputs.iter().zip(self.weights).for_each(|(&input, row)| add(&mut sums, input, row));
        sums
    }

    /// Given the gradients of the `outputs`, adds to those of the weights and returns those of the inputs.
    pub fn backward(&mut self, inputs: &[f32; IN], outputs: [f32; OUT]) -> [f32; IN] {
        add(&mut self.gradients[IN], 1.0, &outputs);
        self.gradients.iter_mut().zip(inputs).for_each(|(row, &input)| add(row, input, &outputs));
        from_fn(|input| dot(&outputs, &self.weights[input]))
    }
}

pub fn relu<const COUNT: usize>(sums: [f32; COUNT]) -> [f32; COUNT] {
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

/// Backpropagates through a ReLU: an output of zero passes no gradient back.
pub fn through_relu<const COUNT: usize>(
    outputs: &[f32; COUNT],
    gradients: [f32; COUNT],
) -> [f32; COUNT] {
    from_fn(|at| if outputs[at] > 0.0 { gradients[at] } else { 0.0 })
}
