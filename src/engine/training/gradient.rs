//! Backpropagation: which way each weight should move to make the network's losses smaller.
//!
//! The network is run forwards, in floating point, and then each step is retraced to apply
//! the chain rule. A gradient is how fast the loss grows with the number that it is named for.

use std::array::from_fn;

use super::examples::{Example, logistic};
use crate::engine::network::head::{ACCUMULATOR_SCALE, Head, Layer, POLICY_FEATURES};
use crate::engine::network::{FEATURES, LINE_WEIGHTS, Lines};
use crate::rules::Mark;

/// How much an error of policy counts, beside one of value.
pub const POLICY_LOSS_WEIGHT: f32 = 0.1;

/// Features, or their gradients, from each mark's point of view.
type Views = [[f32; FEATURES]; 2];
const ZERO: Views = [[0.0; FEATURES]; 2];

/// Cross-entropies, summed over examples.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub value: f32,
    pub policy: f32,
}

/// Each weight's gradient for a batch of examples. `empty` is the empty board, whose accumulator is zero.
pub fn gradients(
    weights: &[f32],
    rows: &[[Vec<usize>; 2]],
    empty: &[Lines],
    batch: &[Example],
    losses: &mut Losses,
) -> Vec<f32> {
    let features = |rows: &Vec<usize>| {
        let mut sum = [0.0; FEATURES];
        rows.iter().for_each(|&row| add(&mut sum, 1.0, &weights[row..]));
        sum
    };
    let mut pass = Pass {
        head: Head::new(&weights[LINE_WEIGHTS..]),
        lines: rows.iter().map(|views| views.each_ref().map(features)).collect(),
        line_gradients: vec![ZERO; rows.len()],
        gradients: vec![0.0; weights.len()],
        cells: Vec::new(),
    };
    let (empty_accumulator, mut empty_gradient) = (pass.accumulate(empty), ZERO);
    for example in batch {
        let gradient = pass.learn(example, &empty_accumulator, losses);
        add(empty_gradient.as_flattened_mut(), -1.0, gradient.as_flattened());
    }
    pass.accumulate(empty);
    (0..empty.len()).for_each(|cell| pass.backward_cell(cell, empty[cell], empty_gradient));
    for (rows, gradient) in rows.iter().flatten().zip(pass.line_gradients.as_flattened()) {
        rows.iter().for_each(|&row| add(&mut pass.gradients[row..], 1.0, gradient));
    }
    pass.gradients
}

struct Pass<'a> {
    head: Head<'a>,
    lines: Vec<Views>,
    line_gradients: Vec<Views>,
    gradients: Vec<f32>,
    /// The features of each cell that was last accumulated.
    cells: Vec<Views>,
}

impl Pass<'_> {
    fn accumulate(&mut self, cells: &[Lines]) -> Views {
        let mut accumulator = ZERO;
        self.cells.resize(cells.len(), ZERO);
        for (features, lines) in self.cells.iter_mut().zip(cells) {
            let [a, b, c, d] = lines.map(|line| self.lines[usize::from(line)].as_flattened());
            for (at, feature) in features.as_flattened_mut().iter_mut().enumerate() {
                let sum = a[at] + b[at] + c[at] + d[at];
                *feature = if sum > 0.0 { sum } else { 0.0 };
                accumulator.as_flattened_mut()[at] += *feature;
            }
        }
        accumulator
    }

    /// Adds one example's gradients, and returns that of its accumulator.
    fn learn(
        &mut self,
        example: &Example,
        empty_accumulator: &Views,
        losses: &mut Losses,
    ) -> Views {
        let own = example.mover as usize;
        let mover_first = |[x, o]: Views| if example.mover == Mark::X { [x, o] } else { [o, x] };
        let mut accumulator = self.accumulate(&example.cells);
        add(accumulator.as_flattened_mut(), -1.0, empty_accumulator.as_flattened());
        let accumulator = mover_first(accumulator);
        let hidden = self.head.hidden(&accumulator);
        let (value, policy_weights) = (self.head.value(&hidden), self.head.policy_weights(&hidden));

        let value_gradient = logistic(value) - example.chance;
        losses.value += (1.0 + value.exp()).ln() - example.chance * value;
        let logits =
            self.cells[..example.candidates].iter().map(|cell| dot(&policy_weights, &cell[own]));
        let policy_gradients = softmax_gradients(logits.collect(), losses);
        let mut weights_gradient = [0.0; POLICY_FEATURES];
        for (&gradient, cell) in policy_gradients.iter().zip(&self.cells) {
            add(&mut weights_gradient, gradient, &cell[own]);
        }

        let Head { to_hidden, to_value, to_policy } = &self.head;
        let mut gradients = &mut self.gradients[LINE_WEIGHTS..];
        let hidden_gradients = share_for(to_hidden, &mut gradients);
        let by_value =
            backward(to_value, share_for(to_value, &mut gradients), &hidden, [value_gradient]);
        let by_policy = backward(to_policy, gradients, &hidden, weights_gradient);
        let is_on = |at: usize| f32::from(hidden[at] > 0.0);
        let sum_gradient =
            from_fn(|at| (by_value[at] + by_policy[at]) * ACCUMULATOR_SCALE * is_on(at));
        let flat = backward(to_hidden, hidden_gradients, accumulator.as_flattened(), sum_gradient);
        let accumulator_gradient =
            mover_first(from_fn(|view| from_fn(|at| flat[view * FEATURES + at])));

        for (cell, &lines) in example.cells.iter().enumerate() {
            let mut gradient = accumulator_gradient;
            add(
                &mut gradient[own],
                policy_gradients.get(cell).copied().unwrap_or(0.0),
                &policy_weights,
            );
            self.backward_cell(cell, lines, gradient);
        }
        accumulator_gradient
    }

    /// A feature that was cut off at zero passes no gradient on to its lines.
    #[inline]
    fn backward_cell(&mut self, cell: usize, lines: Lines, mut gradient: Views) {
        let features = self.cells[cell].as_flattened();
        for (gradient, &feature) in gradient.as_flattened_mut().iter_mut().zip(features) {
            *gradient = if feature > 0.0 { *gradient } else { 0.0 };
        }
        for line in lines {
            add(
                self.line_gradients[usize::from(line)].as_flattened_mut(),
                1.0,
                gradient.as_flattened(),
            );
        }
    }
}

/// The gradient of each move's logit, when the first was the one to choose.
fn softmax_gradients(logits: Vec<f32>, losses: &mut Losses) -> Vec<f32> {
    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = logits.iter().map(|logit| (logit - greatest).max(-20.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    losses.policy -= odds.first().map_or(0.0, |chosen| (chosen / total).ln());
    let gradient = |(at, odds)| POLICY_LOSS_WEIGHT * (odds / total - f32::from(at == 0));
    odds.into_iter().enumerate().map(gradient).collect()
}

/// Takes a layer's part from the front of `gradients`.
fn share_for<'a, const IN: usize, const OUT: usize>(
    _: &Layer<IN, OUT>,
    gradients: &mut &'a mut [f32],
) -> &'a mut [f32] {
    gradients
        .split_off_mut(..Layer::<IN, OUT>::WEIGHTS)
        .expect("there is a gradient for each weight")
}

/// Given the gradients of a layer's outputs, adds to those of its weights and returns those of its inputs.
fn backward<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradients: &mut [f32],
    inputs: &[f32],
    outputs: [f32; OUT],
) -> [f32; IN] {
    for (row, &input) in
        gradients.as_chunks_mut::<OUT>().0.iter_mut().zip(inputs.iter().chain(&[1.0]))
    {
        add(row, input, &outputs);
    }
    from_fn(|input| dot(&outputs, &layer.0[input]))
}

#[inline(always)]
fn add(sums: &mut [f32], times: f32, terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}

#[inline(always)]
fn dot(first: &[f32], second: &[f32]) -> f32 {
    first.iter().zip(second).map(|(first, second)| first * second).sum()
}
