//! Fitting the weights to the examples, by gradient descent with Adam's steps.

use fastrand::Rng;

use super::examples::Dataset;
use super::gradient::{Losses, gradients};
use tictactoe::engine::network::LINE_WEIGHTS;
use tictactoe::engine::network::features::SCALE;
use tictactoe::engine::network::head::Head;

const BATCH: usize = 256;
/// The first learning rate, which falls to zero over the run.
const FIRST_STEP: f32 = 0.006;
const STEPS_TO_WARM_UP: f32 = 300.0;
/// Weight decay, which draws each weight towards zero against overfitting.
const DECAY: f32 = 0.02;
/// One example in this many is held out for validation.
const VALIDATION_SHARE: usize = 25;

/// A weight, with running means of its gradient and of the gradient's square.
#[derive(Clone, Copy)]
struct Adam {
    weight: f32,
    gradient: f32,
    square: f32,
}

impl Adam {
    fn new(whole: &i8) -> Self {
        Self { weight: f32::from(*whole) / SCALE, gradient: 0.0, square: 0.0 }
    }

    fn descend(&mut self, gradient: f32, step: f32) {
        // The small terms keep out subnormal numbers, which are very slow.
        self.gradient += 0.1 * (gradient - self.gradient) + 1e-12;
        self.square += 0.01 * (gradient * gradient - self.square) + 1e-12;
        self.weight -= step * (self.gradient / (self.square.sqrt() + 0.01) + DECAY * self.weight);
        self.weight = self.weight.clamp(-127.0 / SCALE, 127.0 / SCALE);
    }

    fn whole(&self) -> i8 {
        (self.weight * SCALE).round() as i8
    }
}

/// The weights as the engine will use them, rounded to integers (quantisation-aware training).
fn rounded(weights: &[Adam]) -> Vec<f32> {
    weights.iter().map(|weight| f32::from(weight.whole()) / SCALE).collect()
}

pub fn at_random(rng: &mut Rng) -> Vec<i8> {
    let weight = |at| if at < LINE_WEIGHTS { rng.i8(-4..=4) } else { rng.i8(-16..=16) };
    (0..LINE_WEIGHTS + Head::WEIGHTS).map(weight).collect()
}

/// Trains for this many `passes` over the examples, starting from the `first` weights.
pub fn fit(first: &[i8], datasets: &mut [Dataset], passes: usize, rng: &mut Rng) -> Vec<i8> {
    let hold_out = |dataset: &mut Dataset| {
        dataset
            .examples
            .split_off(dataset.examples.len() - dataset.examples.len() / VALIDATION_SHARE)
    };
    let validation: Vec<_> = datasets.iter_mut().map(hold_out).collect();
    let (mut weights, mut taken) = (first.iter().map(Adam::new).collect::<Vec<_>>(), 0.0);
    for pass in 1..=passes {
        datasets.iter_mut().for_each(|dataset| rng.shuffle(&mut dataset.examples));
        let mut batches: Vec<_> = datasets
            .iter()
            .flat_map(|dataset| dataset.examples.chunks(BATCH).map(move |batch| (dataset, batch)))
            .collect();
        rng.shuffle(&mut batches);
        let steps = (passes * batches.len()) as f32;
        for (Dataset { rows, empty, .. }, batch) in batches {
            taken += 1.0;
            let step = FIRST_STEP * (1.0 - taken / steps) * (taken / STEPS_TO_WARM_UP).min(1.0);
            let found = gradients(&rounded(&weights), rows, empty, batch, &mut Losses::default());
            weights
                .iter_mut()
                .zip(found)
                .for_each(|(weight, gradient)| weight.descend(gradient, step));
        }
        let mut losses = Losses::default();
        for (Dataset { rows, empty, .. }, examples) in datasets.iter().zip(&validation) {
            gradients(&rounded(&weights), rows, empty, examples, &mut losses);
        }
        let count = validation.iter().map(Vec::len).sum::<usize>() as f32;
        let (value, policy) = (losses.value / count, losses.policy / count);
        println!(
            "Pass {pass} of {passes}: on {count} positions kept back, value {value:.4}, policy {policy:.3}"
        );
    }
    weights.iter().map(Adam::whole).collect()
}
