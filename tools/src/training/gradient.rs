//! Backpropagation: which way each weight should move to make the network's losses smaller.
//!
//! The network runs forwards in floating point, and then each step is retraced to apply the chain
//! rule. A variable's gradient is how fast the loss grows with that variable.

use std::array::from_fn;

use super::examples::{Example, logistic};
use tictactoe::engine::network::features::{FEATURES, MAX_ACTIVATION, SCALE};
use tictactoe::engine::network::head::{ACCUMULATOR_SCALE, Head, Layer, POLICY_FEATURES, relu};
use tictactoe::engine::network::{LINE_WEIGHTS, Lines};
use tictactoe::rules::Mark;

/// How much the policy's loss counts, relative to the value's.
pub const POLICY_LOSS_WEIGHT: f32 = 0.2;

/// Features, or their gradients, from each mark's point of view.
type Views = [[f32; FEATURES]; 2];
const ZERO: Views = [[0.0; FEATURES]; 2];

const GREATEST_SUM: f32 = MAX_ACTIVATION as f32 / SCALE;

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
    /// For each cell last accumulated, its features before they were squared.
    cells: Vec<Views>,
}

impl Pass<'_> {
    fn accumulate(&mut self, cells: &[Lines]) -> Views {
        let mut accumulator = ZERO;
        self.cells.resize(cells.len(), ZERO);
        for (roots, lines) in self.cells.iter_mut().zip(cells) {
            let [a, b, c, d] = lines.map(|line| self.lines[usize::from(line)].as_flattened());
            for (at, root) in roots.as_flattened_mut().iter_mut().enumerate() {
                let sum = a[at] + b[at] + c[at] + d[at];
                *root = sum.clamp(0.0, GREATEST_SUM);
                accumulator.as_flattened_mut()[at] += *root * *root;
            }
        }
        accumulator
    }

    /// Adds one example's gradients, and returns the gradient of its accumulator.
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
        let seen = mover_first(accumulator);
        let inputs = from_fn(|at| seen.as_flattened()[at] * ACCUMULATOR_SCALE);
        let Head { to_hidden, to_deeper, to_value, to_policy } = &self.head;
        let hidden = relu(to_hidden.apply(&inputs));
        let deeper = relu(to_deeper.apply(&hidden));
        let ([value], policy_weights) = (to_value.apply(&deeper), to_policy.apply(&hidden));

        let value_gradient = logistic(value) - example.chance;
        losses.value += (1.0 + value.exp()).ln() - example.chance * value;
        let features = |roots: &Views| from_fn(|at| roots[own][at] * roots[own][at]);
        let candidates: Vec<[f32; POLICY_FEATURES]> =
            self.cells[..example.candidates].iter().map(features).collect();
        let logits = candidates.iter().map(|features| dot(&policy_weights, features));
        let policy_gradients = softmax_gradients(logits.collect(), losses);
        let mut weights_gradient = [0.0; POLICY_FEATURES];
        for (&gradient, features) in policy_gradients.iter().zip(&candidates) {
            add(&mut weights_gradient, gradient, features);
        }

        let mut for_policy = &mut self.gradients[LINE_WEIGHTS..];
        let for_hidden = share_for(to_hidden, &mut for_policy);
        let for_deeper = share_for(to_deeper, &mut for_policy);
        let for_value = share_for(to_value, &mut for_policy);
        let deeper_gradient = backward(to_value, for_value, &deeper, [value_gradient]);
        let mut hidden_gradient =
            backward(to_deeper, for_deeper, &hidden, through_relu(&deeper, deeper_gradient));
        add(&mut hidden_gradient, 1.0, &backward(to_policy, for_policy, &hidden, weights_gradient));
        let flat = backward(to_hidden, for_hidden, &inputs, through_relu(&hidden, hidden_gradient));
        let accumulator_gradient = mover_first(from_fn(|view| {
            from_fn(|at| flat[view * FEATURES + at] * ACCUMULATOR_SCALE)
        }));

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

    /// Backpropagates through a cell's activation: the slope is twice the input, or zero where
    /// clamped.
    #[inline]
    fn backward_cell(&mut self, cell: usize, lines: Lines, mut gradient: Views) {
        let roots = self.cells[cell].as_flattened();
        for (gradient, &root) in gradient.as_flattened_mut().iter_mut().zip(roots) {
            *gradient *= if root < GREATEST_SUM { 2.0 * root } else { 0.0 };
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

/// Backpropagates through a ReLU: an output of zero passes no gradient back.
fn through_relu<const COUNT: usize>(
    outputs: &[f32; COUNT],
    gradients: [f32; COUNT],
) -> [f32; COUNT] {
    from_fn(|at| if outputs[at] > 0.0 { gradients[at] } else { 0.0 })
}

/// The gradient of each move's logit, where the first move is the target.
fn softmax_gradients(logits: Vec<f32>, losses: &mut Losses) -> Vec<f32> {
    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> =
        logits.iter().map(|logit| libm::expf((logit - greatest).max(-20.0))).collect();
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
