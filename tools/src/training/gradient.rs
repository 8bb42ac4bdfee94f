//! Backpropagation: which way each weight should move to make the network's losses smaller.
//!
//! The network runs forwards in floating point, and then each step is retraced to apply the chain
//! rule. A variable's gradient is how fast the loss grows with that variable.
//!
//! As in the search, the accumulator is updated move by move. So a cell's change at one move counts
//! in every later position, and its gradient is the sum of theirs.

use super::cells::{BOTH, Cells, LineRows, LowBits};
use super::examples::{Example, Target, candidates, logistic};
use super::head::{Head, relu, through_relu};
use super::vectors::{add, dot};
use tictactoe::engine::network::features::{FEATURES, SQUARED_SCALE};
use tictactoe::engine::network::layer::UNIT;
use tictactoe::engine::network::{Lines, POLICY_FEATURES};
use tictactoe::engine::position::{LINE_WEIGHTS, Position};
use tictactoe::rules::Cell;

/// How much the policy's loss counts, relative to the value's.
pub const POLICY_LOSS_WEIGHT: f32 = 0.15;
/// The head reads the accumulator's integers on its own scale, which shrinks a sum over many cells.
const ACCUMULATOR_SCALE: f32 = SQUARED_SCALE / UNIT as f32;

/// Cross-entropies, summed over positions.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub value: f32,
    pub policy: f32,
    pub positions: usize,
}

/// Each weight's gradient for a batch of games under one rule.
pub fn gradients(
    weights: &[f32],
    rows: &LineRows,
    batch: &[Example],
    low_bits: LowBits,
    losses: &mut Losses,
) -> Vec<f32> {
    let mut gradients = vec![0.0; weights.len()];
    let (for_lines, for_head) = gradients.split_at_mut(LINE_WEIGHTS);
    let head = Head::new(&weights[LINE_WEIGHTS..], for_head);
    let mut pass = Pass { cells: Cells::new(weights, rows, low_bits), head, losses };
    batch.iter().for_each(|game| pass.learn_game(game));
    pass.cells.finish(rows, for_lines);
    gradients
}

struct Pass<'a> {
    cells: Cells,
    head: Head<'a>,
    losses: &'a mut Losses,
}

impl Pass<'_> {
    fn learn_game(&mut self, game: &Example) {
        let (mut position, mut accumulator) = (game.start(), [0.0; BOTH]);
        // Each cell that went into the accumulator (+1) or out of it (−1), in order.
        let mut terms: Vec<(f32, Lines)> = Vec::new();
        // For each position with a target: how many terms it holds, and its accumulator's gradient.
        let mut learned = Vec::new();
        for &(cell, target) in &game.moves {
            if let Some(target) = target {
                learned.push((terms.len(), self.learn(&mut position, accumulator, cell, target)));
            }
            let first = terms.len();
            terms.push((-1.0, position.lines(cell)));
            position.play(cell);
            terms.extend(position.last_changes().flat_map(|(old, new)| [(-1.0, old), (1.0, new)]));
            for &(sign, lines) in &terms[first..] {
                add(&mut accumulator, sign, &self.cells.forward::<BOTH>(lines, 0));
            }
        }
        let mut later = [0.0; BOTH];
        while let Some((end, gradient)) = learned.pop() {
            add(&mut later, 1.0, &gradient);
            let start = learned.last().map_or(0, |&(end, _)| end);
            for &(sign, lines) in &terms[start..end] {
                self.cells.backward(lines, 0, sign, &later);
            }
        }
    }

    /// Adds one position's gradients, and returns the gradient of its accumulator.
    fn learn(
        &mut self,
        position: &mut Position,
        accumulator: [f32; BOTH],
        played: Cell,
        target: Target,
    ) -> [f32; BOTH] {
        let movers_first = position.mover as usize * FEATURES;
        // Swapping the two points of view and scaling is the same step forwards and backwards.
        let as_seen = |mut features: [f32; BOTH]| {
            features.rotate_left(movers_first);
            features.map(|feature| feature * ACCUMULATOR_SCALE)
        };
        let inputs = as_seen(accumulator);
        let hidden = relu(self.head.to_hidden.forward(&inputs));
        let deeper = relu(self.head.to_deeper.forward(&hidden));
        let [value] = self.head.to_value.forward(&deeper);
        self.losses.value += (1.0 + value.exp()).ln() - target.chance * value;
        self.losses.positions += 1;

        let for_deeper = self.head.to_value.backward(&deeper, [logistic(value) - target.chance]);
        let mut for_hidden =
            self.head.to_deeper.backward(&hidden, through_relu(&deeper, for_deeper));
        if target.is_good_move {
            let others = candidates(position).iter().filter(|&cell| cell != played);
            let moves: Vec<_> =
                [played].into_iter().chain(others).map(|it| position.lines(it)).collect();
            let weights = self.head.to_policy.forward(&hidden);
            let for_weights = self.learn_policy(&moves, movers_first, &weights);
            add(&mut for_hidden, 1.0, &self.head.to_policy.backward(&hidden, for_weights));
        }
        as_seen(self.head.to_hidden.backward(&inputs, through_relu(&hidden, for_hidden)))
    }

    /// Learns to prefer the first of the `moves`, and returns the gradient of the policy's `weights`.
    fn learn_policy(
        &mut self,
        moves: &[Lines],
        first_feature: usize,
        weights: &[f32; POLICY_FEATURES],
    ) -> [f32; POLICY_FEATURES] {
        let features: Vec<[f32; POLICY_FEATURES]> =
            moves.iter().map(|&lines| self.cells.forward(lines, first_feature)).collect();
        let logits: Vec<_> = features.iter().map(|features| dot(weights, features)).collect();
        let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<_> = logits.iter().map(|it| libm::expf((it - greatest).max(-20.0))).collect();
        let total: f32 = odds.iter().sum();
        self.losses.policy -= (odds[0] / total).ln();

        let mut for_weights = [0.0; POLICY_FEATURES];
        for (at, &lines) in moves.iter().enumerate() {
            let gradient = POLICY_LOSS_WEIGHT * (odds[at] / total - f32::from(at == 0));
            add(&mut for_weights, gradient, &features[at]);
            self.cells.backward(lines, first_feature, gradient, weights);
        }
        for_weights
    }
}
