use std::fs;

use fastrand::Rng;

use super::cells::LowBits;
use super::examples::{Example, Target, logistic};
use super::fitting::at_random;
use super::gradient::{Losses, POLICY_LOSS_WEIGHT, gradients};
use super::rounds::{Plan, TrainingRound};
use super::self_play;
use tictactoe::engine::network::features::{FEATURES, SCALE};
use tictactoe::engine::network::{self, HEAD_WEIGHTS};
use tictactoe::engine::position::{LINE_WEIGHTS, Lookups};
use tictactoe::rules::{Rule, Shape};

fn as_floats(weights: &[i8]) -> Vec<f32> {
    weights.iter().map(|&weight| f32::from(weight) / SCALE).collect()
}

fn some_games(shape: Shape, lookups: &Lookups, count: usize) -> Vec<Example<'_>> {
    let rng = &mut Rng::with_seed(1);
    let games = self_play::games(shape, lookups, 300, rng).take(count);
    games.map(|game| Example::read(&game, shape, lookups)).collect()
}

#[test]
fn the_gradient_agrees_with_finite_differences() {
    const STEP: f32 = 0.002;
    let (rng, shape) = (&mut Rng::with_seed(1), Shape::GOMOKU.preferring(Rule::Renju));
    let (weights, lookups) = (as_floats(&at_random(rng)), Lookups::new(shape));
    let (rows, mut games) =
        (lookups.line_rows().collect::<Vec<_>>(), some_games(shape, &lookups, 2));
    games.iter_mut().for_each(|game| game.moves.truncate(12));
    let loss_with = |at: usize, change: f32| {
        let (mut weights, mut losses) = (weights.clone(), Losses::default());
        weights[at] += change;
        gradients(&weights, &rows, &games, LowBits::Kept, &mut losses);
        losses.value + POLICY_LOSS_WEIGHT * losses.policy
    };
    let found = gradients(&weights, &rows, &games, LowBits::Kept, &mut Losses::default());
    let rows_in_use = (0..LINE_WEIGHTS).filter(|at| found[at / FEATURES * FEATURES] != 0.0);
    let mut parts = vec![rows_in_use.collect::<Vec<_>>()];
    let mut start = LINE_WEIGHTS;
    for count in HEAD_WEIGHTS {
        parts.push((start..start + count).collect());
        start += count;
    }
    // A step may cross the bend where a feature is cut off, so each part is judged as a whole.
    for (number, part) in parts.into_iter().enumerate() {
        let (mut error, mut size) = (0.0, 0.0);
        for &at in part.iter().step_by(part.len() / 100 + 1) {
            let measured = (loss_with(at, STEP) - loss_with(at, -STEP)) / (2.0 * STEP);
            error += (measured - found[at]).abs();
            size += measured.abs();
        }
        assert!(size > 0.1 && error < 0.03 * size, "part {number}: {error} of {size}");
    }
}

#[test]
fn the_network_that_plays_says_what_the_one_that_learns_does() {
    let weights = as_floats(network::weights());
    for rule in [Rule::Freestyle, Rule::ExactlyFive, Rule::Renju] {
        let shape = Shape::GOMOKU.preferring(rule);
        let lookups = Lookups::new(shape);
        let (rows, mut games) =
            (lookups.line_rows().collect::<Vec<_>>(), some_games(shape, &lookups, 3));
        for game in &mut games {
            let mut position = game.start();
            for at in 0..game.moves.len() {
                game.moves.iter_mut().for_each(|(_, target)| *target = None);
                // With a chance of 0, the loss gives the value away.
                game.moves[at].1 = Some(Target { chance: 0.0, is_good_move: false });
                let (mut losses, hidden) = (Losses::default(), position.hidden());
                gradients(
                    &weights,
                    &rows,
                    std::slice::from_ref(game),
                    LowBits::Dropped,
                    &mut losses,
                );
                let (playing, learning) =
                    (logistic(position.value(&hidden)), 1.0 - (-losses.value).exp());
                assert!((playing - learning).abs() < 0.005, "{playing} against {learning}");
                position.play(game.moves[at].0);
            }
        }
    }
}

#[test]
fn a_training_gives_the_same_weights_if_it_is_stopped_and_on_more_threads() {
    const ROUND: TrainingRound = TrainingRound { batches: 4, nodes: 50, passes: 1, memory: 2 };
    let plan = Plan { seed: 1, games_in_a_batch: 2, rounds: &[ROUND, ROUND] };
    let folder = std::env::temp_dir().join(format!("tictactoe-training-{}", std::process::id()));
    let whole = plan.run(&folder.join("whole"), 1);

    let stopped = folder.join("stopped");
    plan.run(&stopped, 3);
    for lost in ["1-weights.bin", "1-games-3.txt"] {
        fs::remove_file(stopped.join(lost)).unwrap();
    }
    fs::write(stopped.join("1-games-3.draft"), "112 11").unwrap();
    assert!(plan.run(&stopped, 2) == whole);
    assert!(Plan { seed: 2, ..plan }.run(&folder.join("other"), 1) != whole);
    fs::remove_dir_all(folder).unwrap();
}
