//! Backpropagation: which way each weight should move to make the network's errors smaller.
//!
//! The network is run forwards, in floating point, and then each step is retraced to share
//! out the blame. A "slope" is how fast the error grows with the number that it is named for.

use std::array::from_fn;

use super::examples::{Example, logistic};
use crate::engine::network::head::{FOCUS, Head, Layer, POOL_SCALE};
use crate::engine::network::{FEATURES, LINE_WEIGHTS, Lines};
use crate::rules::Mark;

/// How much an error of policy counts, beside one of value.
const POLICY_WEIGHT: f32 = 0.1;

/// Features, or their slopes, from each mark's point of view.
type Views = [[f32; FEATURES]; 2];
const ZERO: Views = [[0.0; FEATURES]; 2];

/// For each sight and each point of view, the rows of weights that add up to its features.
pub type Rows = [[Vec<usize>; 2]];

/// Cross-entropies, summed over examples.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    pub value: f32,
    pub policy: f32,
}

/// Each weight's slope for a batch of examples. `empty` is the empty board, whose pool is zero.
pub fn slopes(
    weights: &[f32],
    rows: &Rows,
    empty: &[Lines],
    batch: &[Example],
    errors: &mut Errors,
) -> Vec<f32> {
    let features = |rows: &Vec<usize>| {
        let mut sum = [0.0; FEATURES];
        rows.iter().for_each(|&row| add(&mut sum, 1.0, &weights[row..]));
        sum
    };
    let mut pass = Pass {
        head: Head::new(&weights[LINE_WEIGHTS..]),
        sights: rows.iter().map(|views| views.each_ref().map(features)).collect(),
        sight_slopes: vec![ZERO; rows.len()],
        slopes: vec![0.0; weights.len()],
        cells: Vec::new(),
    };
    let (empty_pool, mut empty_slope) = (pass.pool(empty), ZERO);
    for example in batch {
        let slope = pass.learn(example, &empty_pool, errors);
        add(empty_slope.as_flattened_mut(), -1.0, slope.as_flattened());
    }
    pass.pool(empty);
    (0..empty.len()).for_each(|cell| pass.blame_cell(cell, empty[cell], empty_slope));
    for (rows, slope) in rows.iter().flatten().zip(pass.sight_slopes.as_flattened()) {
        rows.iter().for_each(|&row| add(&mut pass.slopes[row..], 1.0, slope));
    }
    pass.slopes
}

struct Pass<'a> {
    head: Head<'a>,
    sights: Vec<Views>,
    sight_slopes: Vec<Views>,
    slopes: Vec<f32>,
    /// The features of each cell that was last pooled.
    cells: Vec<Views>,
}

impl Pass<'_> {
    fn pool(&mut self, cells: &[Lines]) -> Views {
        let mut pool = ZERO;
        self.cells.resize(cells.len(), ZERO);
        for (features, lines) in self.cells.iter_mut().zip(cells) {
            let [a, b, c, d] = lines.map(|line| self.sights[usize::from(line)].as_flattened());
            for (at, feature) in features.as_flattened_mut().iter_mut().enumerate() {
                let sum = a[at] + b[at] + c[at] + d[at];
                *feature = if sum > 0.0 { sum } else { 0.0 };
                pool.as_flattened_mut()[at] += *feature;
            }
        }
        pool
    }

    /// Adds one example's slopes, and returns that of its pool.
    fn learn(&mut self, example: &Example, empty_pool: &Views, errors: &mut Errors) -> Views {
        let own = example.mover as usize;
        let mover_first = |[x, o]: Views| if example.mover == Mark::X { [x, o] } else { [o, x] };
        let mut pool = self.pool(&example.cells);
        add(pool.as_flattened_mut(), -1.0, empty_pool.as_flattened());
        let pool = mover_first(pool);
        let hidden = self.head.hidden(&pool);
        let (value, focus) = (self.head.value(&hidden), self.head.focus(&hidden));

        let value_slope = logistic(value) - example.chance;
        errors.value += (1.0 + value.exp()).ln() - example.chance * value;
        let logits = self.cells[..example.candidates].iter().map(|cell| dot(&focus, &cell[own]));
        let policy_slopes = softmax_slopes(logits.collect(), errors);
        let mut focus_slope = [0.0; FOCUS];
        for (&slope, cell) in policy_slopes.iter().zip(&self.cells) {
            add(&mut focus_slope, slope, &cell[own]);
        }

        let Head { to_hidden, to_value, to_focus } = &self.head;
        let mut slopes = &mut self.slopes[LINE_WEIGHTS..];
        let hidden_slopes = share_for(to_hidden, &mut slopes);
        let by_value = retrace(to_value, share_for(to_value, &mut slopes), &hidden, [value_slope]);
        let by_focus = retrace(to_focus, slopes, &hidden, focus_slope);
        let is_on = |at: usize| f32::from(hidden[at] > 0.0);
        let sum_slope = from_fn(|at| (by_value[at] + by_focus[at]) * POOL_SCALE * is_on(at));
        let flat = retrace(to_hidden, hidden_slopes, pool.as_flattened(), sum_slope);
        let pool_slope = mover_first(from_fn(|view| from_fn(|at| flat[view * FEATURES + at])));

        for (cell, &lines) in example.cells.iter().enumerate() {
            let mut slope = pool_slope;
            add(&mut slope[own], policy_slopes.get(cell).copied().unwrap_or(0.0), &focus);
            self.blame_cell(cell, lines, slope);
        }
        pool_slope
    }

    /// A feature that was cut off at zero passes no blame on to its lines.
    #[inline]
    fn blame_cell(&mut self, cell: usize, lines: Lines, mut slope: Views) {
        let features = self.cells[cell].as_flattened();
        for (slope, &feature) in slope.as_flattened_mut().iter_mut().zip(features) {
            *slope = if feature > 0.0 { *slope } else { 0.0 };
        }
        for line in lines {
            add(self.sight_slopes[usize::from(line)].as_flattened_mut(), 1.0, slope.as_flattened());
        }
    }
}

/// The slope of each move's logit, when the first was the one to choose.
fn softmax_slopes(logits: Vec<f32>, errors: &mut Errors) -> Vec<f32> {
    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = logits.iter().map(|logit| (logit - greatest).max(-20.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    errors.policy -= odds.first().map_or(0.0, |chosen| (chosen / total).ln());
    let slope = |(at, odds)| POLICY_WEIGHT * (odds / total - f32::from(at == 0));
    odds.into_iter().enumerate().map(slope).collect()
}

/// Takes a layer's part from the front of `slopes`.
fn share_for<'a, const IN: usize, const OUT: usize>(
    _: &Layer<IN, OUT>,
    slopes: &mut &'a mut [f32],
) -> &'a mut [f32] {
    slopes.split_off_mut(..Layer::<IN, OUT>::WEIGHTS).expect("there is a slope for each weight")
}

/// Given the slopes of a layer's outputs, adds to those of its weights and returns those of its inputs.
fn retrace<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    slopes: &mut [f32],
    inputs: &[f32],
    outputs: [f32; OUT],
) -> [f32; IN] {
    for (row, &input) in slopes.as_chunks_mut::<OUT>().0.iter_mut().zip(inputs.iter().chain(&[1.0]))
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
