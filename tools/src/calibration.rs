//! Calibration: from positions that are rated 70%, the engine should score 70% against itself.

use fastrand::Rng;
use tictactoe::engine::network::calibration::{BIAS, SLOPE};
use tictactoe::engine::{Engine, Limit, Verdict};
use tictactoe::rules::{Game, Mark, Shape};

use crate::parallel::for_each_seed;

const GAMES: u64 = 1_000;
/// About the work that a review's first pass gives a position.
const WORK: Limit = Limit::Nodes(15_000);
/// A game that lasts this long counts as a draw.
const LONGEST_GAME: usize = 100;

/// A position's chances, and what the side to move went on to score, both from 0 to 1.
struct Sample {
    chances: f64,
    score: f64,
}

/// The source of `calibration.rs`, fitted to the games of seed 0.
pub fn fit() -> String {
    let (scale, shift) = logistic_regression(&samples(0));
    let (slope, bias) = (scale * f64::from(SLOPE), scale * f64::from(BIAS) + shift);
    format!(
        "//! Written by `scripts/calibrate`: what turns the search's points into chances.\n\n\
         /// The log-odds of the side to move are `SLOPE` times its points, plus `BIAS`.\n\
         pub const SLOPE: f32 = {slope:.5};\n\
         pub const BIAS: f32 = {bias:.3};\n"
    )
}

/// Prints the chances against the results in each tenth of the range, from games that were not fitted.
pub fn measure(seed: u64) {
    let samples = samples(seed + 1);
    for tenth in 0..10 {
        let is_within = |sample: &&Sample| (sample.chances * 10.0) as usize == tenth;
        let count = samples.iter().filter(is_within).count();
        let mean = |of: fn(&Sample) -> f64| {
            100.0 * samples.iter().filter(is_within).map(of).sum::<f64>() / count as f64
        };
        let (rated, scored) = (mean(|sample| sample.chances), mean(|sample| sample.score));
        println!("Chances: rated {rated:.1}%, scored {scored:.1}%, in {count} positions");
    }
    println!("Target: each within 7 points");
}

fn samples(seed: u64) -> Vec<Sample> {
    for_each_seed(seed * GAMES..(seed + 1) * GAMES, play).into_iter().flatten().collect()
}

/// Plays from a few random stones near the centre until the result is proved.
fn play(seed: u64) -> Vec<Sample> {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::new(seed, || 0.0));
    let mut game = Game::new(Shape::GOMOKU, Mark::X);
    for _ in 0..rng.usize(2..8) {
        game.play(game.shape().cell(rng.usize(3..12), rng.usize(3..12)).unwrap()).ok();
    }
    let mut rated = Vec::new();
    let winner = loop {
        let best = engine.hint(&game, WORK).unwrap();
        match best.verdict {
            Verdict::Estimate(chances) if game.moves().len() < LONGEST_GAME => {
                rated.push((game.turn(), chances));
            }
            Verdict::Win(_) => break Some(game.turn()),
            Verdict::Loss(_) => break Some(game.turn().other()),
            _ => break None,
        }
        game.play(best.cell).unwrap();
    };
    let sample = |(mover, chances)| Sample {
        chances: f64::from(chances) / 100.0,
        score: winner.map_or(0.5, |winner| f64::from(winner == mover)),
    };
    rated.into_iter().map(sample).collect()
}

/// The scale and the shift of the log-odds that best predict the scores, by gradient descent.
fn logistic_regression(samples: &[Sample]) -> (f64, f64) {
    let (mut scale, mut shift) = (1.0, 0.0);
    for _ in 0..2_000 {
        let (mut for_scale, mut for_shift) = (0.0, 0.0);
        for Sample { chances, score } in samples {
            let log_odds = (chances / (1.0 - chances)).ln();
            let error = score - 1.0 / (1.0 + (-scale * log_odds - shift).exp());
            for_scale += error * log_odds;
            for_shift += error;
        }
        scale += for_scale / samples.len() as f64;
        shift += for_shift / samples.len() as f64;
    }
    (scale, shift)
}

#[test]
fn the_fit_finds_chances_that_are_too_sure() {
    // The odds are rated at 9 to 1, and turn out at 3 to 1.
    let results = [(0.9, [1.0, 1.0, 1.0, 0.0]), (0.1, [0.0, 0.0, 0.0, 1.0])];
    let samples = results.map(|(chances, scores)| scores.map(|score| Sample { chances, score }));
    let (scale, shift) = logistic_regression(samples.as_flattened());
    assert!((scale - 0.5).abs() < 0.001 && shift.abs() < 0.001, "{scale}, {shift}");
}
