//! Fitting the weights to the examples, by gradient descent with Adam's steps.

use fastrand::Rng;

use super::examples::Course;
use super::gradient::{Losses, gradients};
use crate::engine::network::LINE_WEIGHTS;
use crate::engine::network::features::UNIT;
use crate::engine::network::head::Head;

const BATCH: usize = 256;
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
    fn new(whole: &i8) -> Self {
        Self { weight: f32::from(*whole) / UNIT, gradient: 0.0, square: 0.0 }
    }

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

pub fn at_random(rng: &mut Rng) -> Vec<i8> {
    let weight = |at| if at < LINE_WEIGHTS { rng.i8(-4..=4) } else { rng.i8(-16..=16) };
    (0..LINE_WEIGHTS + Head::WEIGHTS).map(weight).collect()
}

/// Goes through the examples so many times, starting from the `first` weights.
pub fn fit(first: &[i8], courses: &mut [Course], passes: usize, rng: &mut Rng) -> Vec<i8> {
    let keep_back =
        |it: &mut Course| it.examples.split_off(it.examples.len() - it.examples.len() / KEPT_BACK);
    let kept_back: Vec<_> = courses.iter_mut().map(keep_back).collect();
    let (mut weights, mut taken) = (first.iter().map(Adam::new).collect::<Vec<_>>(), 0.0);
    for pass in 1..=passes {
        courses.iter_mut().for_each(|course| rng.shuffle(&mut course.examples));
        let mut batches: Vec<_> = courses
            .iter()
            .flat_map(|course| course.examples.chunks(BATCH).map(move |batch| (course, batch)))
            .collect();
        rng.shuffle(&mut batches);
        let steps = (passes * batches.len()) as f32;
        for (Course { rows, empty, .. }, batch) in batches {
            taken += 1.0;
            let step = FIRST_STEP * (1.0 - taken / steps) * (taken / STEPS_TO_WARM_UP).min(1.0);
            let found = gradients(&rounded(&weights), rows, empty, batch, &mut Losses::default());
            weights
                .iter_mut()
                .zip(found)
                .for_each(|(weight, gradient)| weight.descend(gradient, step));
        }
        let mut losses = Losses::default();
        for (Course { rows, empty, .. }, examples) in courses.iter().zip(&kept_back) {
            gradients(&rounded(&weights), rows, empty, examples, &mut losses);
        }
        let count = kept_back.iter().map(Vec::len).sum::<usize>() as f32;
        let (value, policy) = (losses.value / count, losses.policy / count);
        println!(
            "Pass {pass} of {passes}: on {count} positions kept back, value {value:.4}, policy {policy:.3}"
        );
    }
    weights.iter().map(Adam::whole).collect()
}
