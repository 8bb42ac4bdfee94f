use std::fs;

use fastrand::Rng;

use super::examples::Course;
use super::gradient::{Losses, POLICY_LOSS_WEIGHT, gradients};
use super::rounds::{Plan, Round};
use super::self_play;
use crate::engine::network::head::HIDDEN;
use crate::engine::network::{ALL_WEIGHTS, FEATURES, LINE_WEIGHTS};
use crate::engine::position::Lookups;
use crate::rules::Shape;

#[test]
fn the_gradient_agrees_with_finite_differences() {
    const STEP: f32 = 0.002;
    let (rng, lookups) = (&mut Rng::with_seed(1), Lookups::new(Shape::GOMOKU));
    let mut course = Course::new(Shape::GOMOKU, &lookups);
    course.add(&self_play::games(Shape::GOMOKU, &lookups, 300, rng).take(2).collect::<String>());
    let batch = &course.examples[..8];
    let weights: Vec<_> = (0..ALL_WEIGHTS).map(|_| (rng.f32() - 0.5) * 0.4).collect();
    let loss_with = |at: usize, change: f32| {
        let (mut weights, mut losses) = (weights.clone(), Losses::default());
        weights[at] += change;
        gradients(&weights, &course.rows, &course.empty, batch, &mut losses);
        losses.value + POLICY_LOSS_WEIGHT * losses.policy
    };
    let found = gradients(&weights, &course.rows, &course.empty, batch, &mut Losses::default());
    // A step may cross the bend where a feature is cut off, so each part is judged as a whole.
    let outputs = LINE_WEIGHTS + (2 * FEATURES + 1) * HIDDEN;
    for part in [0..LINE_WEIGHTS, LINE_WEIGHTS..outputs, outputs..ALL_WEIGHTS] {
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
fn a_training_gives_the_same_weights_if_it_is_stopped_and_on_more_threads() {
    const ROUND: Round = Round { batches: 4, nodes: 50 };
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
