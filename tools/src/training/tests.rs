use std::fs;

use fastrand::Rng;

use super::examples::{Dataset, Example, logistic};
use super::fitting::at_random;
use super::gradient::{Losses, POLICY_LOSS_WEIGHT, gradients};
use super::rounds::{Plan, TrainingRound};
use super::self_play;
use tictactoe::engine::network::features::{FEATURES, SCALE};
use tictactoe::engine::network::head::{DEEPER, HIDDEN};
use tictactoe::engine::network::{LINE_WEIGHTS, WEIGHTS};
use tictactoe::engine::position::{Lookups, Position};
use tictactoe::rules::{Board, Cell, Mark, Shape};

#[test]
fn the_gradient_agrees_with_finite_differences() {
    const STEP: f32 = 0.001;
    let rng = &mut Rng::with_seed(1);
    let first = at_random(rng);
    let lookups = Lookups::with_weights(Shape::GOMOKU, &first);
    let mut dataset = Dataset::new(Shape::GOMOKU, &lookups);
    dataset.add(&self_play::games(Shape::GOMOKU, &lookups, 300, rng).take(2).collect::<String>());
    let batch = &dataset.examples[..8];
    let weights: Vec<_> = first.iter().map(|&weight| f32::from(weight) / SCALE).collect();
    let loss_with = |at: usize, change: f32| {
        let (mut weights, mut losses) = (weights.clone(), Losses::default());
        weights[at] += change;
        gradients(&weights, &dataset.rows, &dataset.empty, batch, &mut losses);
        losses.value + POLICY_LOSS_WEIGHT * losses.policy
    };
    let found = gradients(&weights, &dataset.rows, &dataset.empty, batch, &mut Losses::default());
    // A step may cross the bend where a feature is cut off, so each part is judged as a whole.
    let deeper = LINE_WEIGHTS + (2 * FEATURES + 1) * HIDDEN;
    let outputs = deeper + (HIDDEN + 1) * DEEPER;
    for part in [0..LINE_WEIGHTS, LINE_WEIGHTS..deeper, deeper..outputs, outputs..WEIGHTS.len()] {
        let (mut error, mut size) = (0.0, 0.0);
        for at in part.clone().step_by(part.len() / 100) {
            let measured = (loss_with(at, STEP) - loss_with(at, -STEP)) / (2.0 * STEP);
            error += (measured - found[at]).abs();
            size += measured.abs();
        }
        assert!(size > 0.1 && error < 0.03 * size, "{part:?}: {error} of {size}");
    }
}

#[test]
fn the_network_that_plays_says_what_the_one_that_learns_does() {
    let (rng, lookups) = (&mut Rng::with_seed(1), Lookups::new(Shape::GOMOKU));
    let dataset = Dataset::new(Shape::GOMOKU, &lookups);
    let weights = WEIGHTS.map(|weight| f32::from(weight) / SCALE);
    let mut position = Position::new(&Board::new(Shape::GOMOKU, Mark::X), Mark::X, &lookups);
    for _ in 0..40 {
        let free: Vec<Cell> = position.free_cells().iter().collect();
        let cells = free.iter().map(|&cell| position.lines(cell)).collect();
        // With a chance of 0, the loss is that of the value alone.
        let example = Example { mover: position.mover, cells, candidates: 0, chance: 0.0 };
        let (mut losses, hidden) = (Losses::default(), position.hidden());
        gradients(&weights, &dataset.rows, &dataset.empty, &[example], &mut losses);
        let (playing, learning) = (logistic(position.value(&hidden)), 1.0 - (-losses.value).exp());
        assert!((playing - learning).abs() < 0.03, "{playing} against {learning}");
        position.play(rng.choice(free).unwrap());
    }
}

#[test]
fn a_training_gives_the_same_weights_if_it_is_stopped_and_on_more_threads() {
    const ROUND: TrainingRound = TrainingRound { batches: 4, nodes: 50, passes: 1 };
    let plan = Plan { seed: 1, games_in_a_batch: 2, rounds: &[ROUND, ROUND] };
    let folder = std::env::temp_dir().join(format!("tictactoe-training-{}", std::process::id()));
    let whole = plan.run(&folder.join("whole"), 1);

    let stopped = folder.join("stopped");
    plan.run(&stopped, 3);
    for lost in ["1-weights.txt", "1-games-3.txt"] {
        fs::remove_file(stopped.join(lost)).unwrap();
    }
    fs::write(stopped.join("1-games-3.draft"), "112 11").unwrap();
    assert!(plan.run(&stopped, 2) == whole);
    assert!(Plan { seed: 2, ..plan }.run(&folder.join("other"), 1) != whole);
    fs::remove_dir_all(folder).unwrap();
}
