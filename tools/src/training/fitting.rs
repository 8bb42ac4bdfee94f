//! Fitting the weights to the examples, by gradient descent with Adam's steps.

use fastrand::Rng;

use super::cells::LowBits::Dropped;
use super::examples::Example;
use super::gradient::{Losses, gradients};
use tictactoe::engine::network::HEAD_WEIGHTS;
use tictactoe::engine::network::features::SCALE;
use tictactoe::engine::position::{LINE_WEIGHTS, is_shared_by_all};
use tictactoe::rules::ByMark;

const GAMES_IN_A_STEP: usize = 24;
/// The first learning rate, which falls to zero over the run.
const FIRST_STEP: f32 = 0.007;
const STEPS_TO_WARM_UP: f32 = 100.0;
/// Weight decay, which draws each weight towards zero against overfitting.
const DECAY: f32 = 0.02;
/// A gradient much smaller than this hardly moves its weight.
const NEGLIGIBLE: f32 = 0.01;
/// One game in this many is held out for validation.
const VALIDATION_SHARE: usize = 50;

/// The games under one rule. Each rule has its own kinds of line.
pub struct Dataset<'a> {
    pub rows: Vec<ByMark<Vec<usize>>>,
    pub games: Vec<Example<'a>>,
}

/// The weights, with running means of each one's gradient and of that gradient's square.
struct Adam {
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    fn new(first: &[i8]) -> Self {
        let weights = first.iter().map(|&weight| f32::from(weight) / SCALE).collect();
        Self { weights, means: vec![0.0; first.len()], squares: vec![0.0; first.len()] }
    }

    fn descend(&mut self, gradients: &[f32], step: f32) {
        let history = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in
            self.weights.iter_mut().zip(gradients).zip(history)
        {
            // The small terms keep out subnormal numbers, which are very slow.
            *mean += 0.1 * (gradient - *mean) + 1e-12;
            *square += 0.01 * (gradient * gradient - *square) + 1e-12;
            *weight -= step * (*mean / (square.sqrt() + NEGLIGIBLE) + DECAY * *weight);
            *weight = weight.clamp(-127.0 / SCALE, 127.0 / SCALE);
        }
    }

    /// The weights as the engine will use them (quantisation-aware training).
    fn rounded(&self) -> Vec<f32> {
        self.weights.iter().map(|weight| (weight * SCALE).round_ties_even() / SCALE).collect()
    }
}

/// The rows that every line shares, and the head, are random. The others begin at zero.
pub fn at_random(rng: &mut Rng) -> Vec<i8> {
    let weight = |at| match at {
        _ if at >= LINE_WEIGHTS => rng.i8(-12..=12),
        _ if is_shared_by_all(at) => rng.i8(-4..=4),
        _ => 0,
    };
    (0..LINE_WEIGHTS + HEAD_WEIGHTS.iter().sum::<usize>()).map(weight).collect()
}

/// Trains for this many `passes` over the games, starting from the `first` weights.
pub fn fit(first: &[i8], datasets: &mut [Dataset], passes: usize, rng: &mut Rng) -> Vec<i8> {
    let validation: Vec<_> = (datasets.iter_mut())
        .map(|Dataset { games, .. }| games.split_off(games.len() - games.len() / VALIDATION_SHARE))
        .collect();
    let (mut adam, mut taken) = (Adam::new(first), 0.0);
    for pass in 1..=passes {
        datasets.iter_mut().for_each(|dataset| rng.shuffle(&mut dataset.games));
        let mut batches: Vec<_> = (datasets.iter())
            .flat_map(|it| it.games.chunks(GAMES_IN_A_STEP).map(|batch| (&it.rows, batch)))
            .collect();
        rng.shuffle(&mut batches);
        let steps = (passes * batches.len()) as f32;
        for (rows, batch) in batches {
            taken += 1.0;
            let step = FIRST_STEP * (1.0 - taken / steps) * (taken / STEPS_TO_WARM_UP).min(1.0);
            adam.descend(
                &gradients(&adam.rounded(), rows, batch, Dropped, &mut Losses::default()),
                step,
            );
        }
        let mut losses = Losses::default();
        for (dataset, games) in datasets.iter().zip(&validation) {
            gradients(&adam.rounded(), &dataset.rows, games, Dropped, &mut losses);
        }
        let count = losses.positions as f32;
        let (value, policy) = (losses.value / count, losses.policy / count);
        println!(
            "Pass {pass} of {passes}: on {count} positions kept back, value {value:.4}, policy {policy:.3}"
        );
    }
    adam.rounded().iter().map(|weight| (weight * SCALE) as i8).collect()
}
