//! Fits `position/weights.rs` to the engine's own games. `scripts/tune` runs it.

use std::fmt::Write;

use fastrand::Rng;

use super::evaluation::WEIGHT_PER_POINT;
use super::score::{POINTS_PER_LOGIT, Score};
use super::{Memory, Search};
use crate::engine::Limit;
use crate::engine::budget::Budget;
use crate::engine::position::ratings::pairs;
use crate::engine::position::threats::Crossing;
use crate::engine::position::{Position, Threat};
use crate::rules::{Cell, Game, Mark, Outcome, Shape};

const GAMES: usize = 3_000;
const LIMIT: Limit = Limit::Nodes(5_000);
const LONGEST_GAME: usize = 90;
const PASSES: usize = 30;
const PRIORITY_PER_LOGIT: f32 = 100.0;

const PAIRS: usize = 66;
const IDLE_PAIRS: usize = 6;
const THREATS: usize = Threat::ALL.len();

/// How many times each weight is counted, by its index.
type Features = Vec<(u16, f32)>;

/// Some options, and how often each should be picked. Both fits have this form:
/// a position is a choice between winning and losing.
type Example = Vec<(Features, f32)>;

#[derive(Default)]
struct Examples {
    positions: Vec<Example>,
    moves: Vec<Example>,
}

/// Plays for some minutes, and returns the new source of `weights.rs`.
pub fn tune() -> String {
    let rng = &mut Rng::with_seed(1);
    let mut examples = Examples::default();
    for _ in 0..GAMES {
        play_a_game(&mut examples, rng);
    }
    let worth = fit(&mut examples.positions, 2 * (PAIRS + THREATS), rng);
    let priority = fit(&mut examples.moves, 2 * PAIRS, rng);

    let mut source = String::from(
        "//! Written by `scripts/tune`. Each triangle has a row for the stronger of two\n\
         //! patterns and a column for the weaker, both in the order of `Pattern`.\n",
    );
    let scale = (POINTS_PER_LOGIT * WEIGHT_PER_POINT) as f32;
    write_table(&mut source, "MOVING", &worth[..PAIRS], scale);
    write_table(&mut source, "WAITING", &worth[PAIRS..2 * PAIRS], scale);
    write_table(&mut source, "MOVING_THREATS", &worth[2 * PAIRS..][..THREATS], scale);
    write_table(&mut source, "WAITING_THREATS", &worth[2 * PAIRS + THREATS..], scale);
    write_table(&mut source, "ATTACK", &priority[..PAIRS], PRIORITY_PER_LOGIT);
    write_table(&mut source, "DEFENCE", &priority[PAIRS..], PRIORITY_PER_LOGIT);
    source
}

fn random_opening(rng: &mut Rng) -> Game {
    let mut game = Game::new(Shape::PRESETS[4], Mark::X);
    let (left, top) = (rng.usize(..=8), rng.usize(..=8));
    for _ in 0..rng.usize(2..8) {
        let cell = game.shape().cell(left + rng.usize(..7), top + rng.usize(..7)).unwrap();
        // A cell that is drawn twice only makes the opening shorter.
        game.play(cell).ok();
    }
    game
}

fn play_a_game(examples: &mut Examples, rng: &mut Rng) {
    let mut game = random_opening(rng);
    let mut memory = Memory::new(game.shape(), 14, 4, rng);
    let mut seen = Vec::new();
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let mut search =
            Search::new(game.board(), game.turn(), &mut memory, Budget::start(LIMIT, || 0.0));
        let (cell, score) = search.best_move(game.board(), i32::MAX, rng).unwrap();
        let must_block = search.position.can_make(game.turn().other(), Threat::Five);
        let is_plain = must_block || search.position.plain_result().is_some();
        if !is_plain && !score.is_loss() {
            examples.moves.push(move_example(&search.position, cell));
        }
        if !is_plain && search.vcf(None).is_none() {
            seen.push((position_features(&search.position), game.turn(), score));
        }
        game.play(cell).unwrap();
    }
    // Partly from how the game ended, which is true but noisy; mostly from the search.
    for (features, mover, Score(points)) in seen {
        let result = match game.outcome() {
            Some(Outcome::Won(winner)) => f32::from(winner == mover),
            _ => 0.5,
        };
        let expected = 1.0 / (1.0 + (-points as f32 / POINTS_PER_LOGIT as f32).exp());
        let wins = 0.25 * result + 0.75 * expected;
        examples.positions.push(vec![(features, wins), (Vec::new(), 1.0 - wins)]);
    }
}

fn features(crossings: impl Iterator<Item = [Crossing; 2]>) -> Features {
    let mut counts = [0.0; 2 * PAIRS];
    for [own, other] in crossings {
        pairs(own).into_iter().for_each(|pair| counts[pair] += 1.0);
        pairs(other).into_iter().for_each(|pair| counts[PAIRS + pair] += 1.0);
    }
    (0..).zip(counts).filter(|&(_, count)| count > 0.0).collect()
}

fn crossings(position: &Position, cell: Cell) -> [Crossing; 2] {
    [position.mover, position.mover.other()].map(|mark| position.crossing(cell, mark))
}

fn position_features(position: &Position) -> Features {
    let mut features = features(position.free_cells().iter().map(|cell| crossings(position, cell)));
    // Pairs of lone marks are counted by the hundred and say nothing, so they stay at 0.
    features.retain(|&(index, _)| usize::from(index) % PAIRS >= IDLE_PAIRS);
    let threats = [position.mover, position.mover.other()]
        .map(|mark| Threat::ALL.map(|threat| position.can_make(mark, threat)));
    let indices = (2 * PAIRS as u16..).zip(threats.concat());
    features.extend(indices.filter(|&(_, present)| present).map(|(index, _)| (index, 1.0)));
    features
}

fn move_example(position: &Position, chosen: Cell) -> Example {
    let mut cells = position
        .forced_replies()
        .unwrap_or_else(|| position.busy_cells())
        .iter()
        .collect::<Vec<_>>();
    cells.retain(|&cell| cell != chosen);
    cells.push(chosen);
    let option =
        |cell| (features([crossings(position, cell)].into_iter()), f32::from(cell == chosen));
    cells.into_iter().map(option).collect()
}

/// Softmax regression by stochastic gradient descent, each weight with a step
/// of its own (AdaGrad), since some are counted hundreds of times and some rarely.
fn fit(examples: &mut [Example], count: usize, rng: &mut Rng) -> Vec<f32> {
    let (mut weights, mut squares) = (vec![0.0; count], vec![1.0f32; count]);
    let mut losses = Vec::new();
    for _ in 0..PASSES {
        rng.shuffle(examples);
        let mut loss = 0.0;
        for batch in examples.chunks(32) {
            let mut slopes = vec![0.0; count];
            for example in batch {
                loss += add_slopes(example, &weights, &mut slopes);
            }
            for (index, slope) in slopes.into_iter().enumerate() {
                squares[index] += slope * slope;
                weights[index] -= 0.03 * slope / squares[index].sqrt();
            }
        }
        losses.push(loss / examples.len() as f32);
    }
    println!("{} examples, loss {:.4} to {:.4}", examples.len(), losses[0], losses[PASSES - 1]);
    assert!(losses[PASSES - 1] < losses[0], "the fit did not improve");
    weights
}

/// Adds one example's gradient to `slopes`, and returns its loss.
fn add_slopes(example: &Example, weights: &[f32], slopes: &mut [f32]) -> f32 {
    let logit = |features: &Features| {
        features.iter().map(|&(index, count)| weights[usize::from(index)] * count).sum::<f32>()
    };
    let odds: Vec<f32> =
        example.iter().map(|(features, _)| logit(features).clamp(-30.0, 30.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    let mut loss = 0.0;
    for ((features, target), odds) in example.iter().zip(odds) {
        loss -= target * (odds / total).ln();
        for &(index, count) in features {
            slopes[usize::from(index)] += (odds / total - target) * count;
        }
    }
    loss
}

fn write_table(source: &mut String, name: &str, weights: &[f32], scale: f32) {
    let is_triangle = weights.len() == PAIRS;
    write!(source, "\n#[rustfmt::skip]\npub const {name}: [i16; {}] = [\n", weights.len()).unwrap();
    let (mut rest, mut width) = (weights, if is_triangle { 1 } else { THREATS });
    while let Some((row, after)) = rest.split_at_checked(width) {
        let row: String =
            row.iter().map(|weight| format!("{:5},", (weight * scale).round() as i16)).collect();
        writeln!(source, "   {row}").unwrap();
        (rest, width) = (after, width + 1);
    }
    source.push_str("];\n");
}
