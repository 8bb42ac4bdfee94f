//! Fitting the weights to the examples, by gradient descent with Adam's steps.

use fastrand::Rng;

use super::examples::{Example, empty_board};
use super::gradient::{Losses, gradients};
use crate::engine::network::{ALL_WEIGHTS, LINE_WEIGHTS, UNIT, rows};
use crate::engine::position::Lookups;
use crate::rules::Mark;

const PASSES: usize = 8;
const BATCH: usize = 512;
/// It falls to zero over the run.
const FIRST_STEP: f32 = 0.006;
const STEPS_TO_WARM_UP: f32 = 300.0;
/// Draws each weight towards zero, so that it has to earn its size.
const DECAY: f32 = 0.02;
/// One example in so many is kept back, to show whether the rest were merely memorised.
const KEPT_BACK: usize = 25;

/// A weight, with running means of its gradient and of the square of that.
#[derive(Clone, Copy)]
struct Adam {
    weight: f32,
    gradient: f32,
    square: f32,
}

impl Adam {
    fn descend(&mut self, gradient: f32, step: f32) {
        // The small terms keep out subnormal numbers, which are very slow.
        self.gradient += 0.1 * (gradient - self.gradient) + 1e-12;
        self.square += 0.01 * (gradient * gradient - self.square) + 1e-12;
        self.weight -= step * (self.gradient / (self.square.sqrt() + 0.01) + DECAY * self.weight);
        self.weight = self.weight.clamp(-127.0 / UNIT, 127.0 / UNIT);
    }

    fn whole(&self) -> i8 {
        (self.weight * UNIT).round() as i8
    }
}

/// The network learns with its weights rounded, just as it will play.
fn rounded(weights: &[Adam]) -> Vec<f32> {
    weights.iter().map(|weight| f32::from(weight.whole()) / UNIT).collect()
}

pub fn fit(mut examples: Vec<Example>, lookups: &Lookups, rng: &mut Rng) -> Vec<i8> {
    let views = |inputs| Mark::BOTH.map(|mark| rows(&inputs, mark).collect());
    let (rows, empty): (Vec<_>, _) = (lookups.inputs().map(views).collect(), empty_board(lookups));
    let kept_back = examples.split_off(examples.len() - examples.len() / KEPT_BACK);
    let at_random = |at| {
        let spread = if at < LINE_WEIGHTS { 0.12 } else { 0.5 };
        Adam { weight: (rng.f32() - 0.5) * spread, gradient: 0.0, square: 0.0 }
    };
    let mut weights: Vec<_> = (0..ALL_WEIGHTS).map(at_random).collect();
    let (mut taken, steps) = (0.0, (PASSES * examples.len().div_ceil(BATCH)) as f32);
    for pass in 1..=PASSES {
        rng.shuffle(&mut examples);
        for batch in examples.chunks(BATCH) {
            taken += 1.0;
            let step = FIRST_STEP * (1.0 - taken / steps) * (taken / STEPS_TO_WARM_UP).min(1.0);
            let gradients =
                gradients(&rounded(&weights), &rows, &empty, batch, &mut Losses::default());
            weights
                .iter_mut()
                .zip(gradients)
                .for_each(|(weight, gradient)| weight.descend(gradient, step));
        }
        let (mut losses, count) = (Losses::default(), kept_back.len() as f32);
        gradients(&rounded(&weights), &rows, &empty, &kept_back, &mut losses);
        let (value, policy) = (losses.value / count, losses.policy / count);
        println!(
            "Pass {pass} over {} positions: value {value:.4}, policy {policy:.3}",
            examples.len()
        );
    }
    weights.iter().map(Adam::whole).collect()
}
