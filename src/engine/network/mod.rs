//! The learned evaluation: a neural network that says who stands better (the value) and which moves
//! look good (the policy).
//!
//! 1. Each line through a free cell becomes a list of numbers, its features.
//! 2. A cell's features are the sum of its four lines', squared.
//!    That lets two lines that meet count for more than the same two apart.
//! 3. The features of all the free cells are added up into an accumulator.
//! 4. The head reads the accumulator:
//!
//! ```text
//! accumulator → hidden → deeper → value
//!                      → the policy's weights
//! ```
//!
//! A move changes few cells, so the accumulator is updated rather than summed again. That makes
//! this an efficiently updatable neural network (NNUE). The trainer in `tools/` finds its weights.

pub mod calibration;
pub mod features;
pub mod layer;

use wide::i16x16;

use crate::rules::{ByMark, Mark};
use features::{FEATURES, Features, LANES, SCALE, squared};
use layer::{Layer, UNIT, relu, weight_count};

pub const HIDDEN: usize = 64;
pub const DEEPER: usize = 32;
/// The policy reads only the first of a cell's features, to save time.
pub const POLICY_FEATURES: usize = LANES;

/// How many weights the head's layers have, in their order.
pub const HEAD_WEIGHTS: [usize; 4] = [
    weight_count(2 * FEATURES, HIDDEN),
    weight_count(HIDDEN, DEEPER),
    weight_count(HIDDEN, POLICY_FEATURES),
    weight_count(DEEPER, 1),
];

/// The weights that `scripts/tune` wrote, one signed byte each: the lines' rows, and then the head's.
pub fn weights() -> &'static [i8] {
    bytemuck::cast_slice(include_bytes!("weights.bin"))
}

/// The ids of the four lines through a cell, as [`Network::new`] numbered them.
pub type Lines = [u16; 4];

/// The layer from which both the value and the policy are computed.
pub type Hidden = [i16; HIDDEN];

/// How much each of a cell's features counts towards its policy score, in the current position.
#[derive(Clone, Copy, Default)]
pub struct PolicyWeights(i16x16);

pub struct Network {
    lines: Vec<Features>,
    /// The features that the policy reads, again. Packed together, they stay in the cache.
    policy_lines: ByMark<Vec<i16x16>>,
    to_hidden: Layer<{ 2 * FEATURES }, HIDDEN, 4>,
    to_deeper: Layer<HIDDEN, DEEPER, 4>,
    to_policy: Layer<HIDDEN, POLICY_FEATURES, 2>,
    to_value: [i16; DEEPER + 1],
}

impl Network {
    /// Works out the features of every kind of line, each given as the rows of weights that add up
    /// to them from each mark's point of view.
    pub fn new(weights: &[i8], lines: impl Iterator<Item = ByMark<Vec<usize>>>) -> Self {
        let (rows, mut head) = weights.split_at(weights.len() - HEAD_WEIGHTS.iter().sum::<usize>());
        let sum = |numbers: &[usize]| {
            let mut sums = [0; FEATURES];
            for row in numbers.iter().map(|&number| &rows.as_chunks::<FEATURES>().0[number]) {
                sums.iter_mut().zip(row).for_each(|(sum, &weight)| *sum += i16::from(weight));
            }
            sums
        };
        let lines: Vec<_> =
            lines.map(|rows| Features::new(ByMark::from_fn(|mark| sum(&rows[mark])))).collect();
        Self {
            policy_lines: ByMark::from_fn(|mark| lines.iter().map(|it| it.first(mark)).collect()),
            lines,
            to_hidden: Layer::take(&mut head),
            to_deeper: Layer::take(&mut head),
            to_policy: Layer::take(&mut head),
            to_value: std::array::from_fn(|at| head[at].into()),
        }
    }

    /// Takes a cell that is no longer free out of the accumulator.
    #[inline]
    pub fn remove(&self, accumulator: &mut Features, lines: Lines) {
        let [a, b, c, d] = self.features(lines);
        for (at, sum) in accumulator.0.iter_mut().enumerate() {
            *sum -= squared(a[at] + b[at] + c[at] + d[at]);
        }
    }

    /// Updates the accumulator for a cell whose `old` line, the first of the four, has become `new`.
    #[inline]
    pub fn replace(&self, accumulator: &mut Features, lines: Lines, new: u16) {
        let ([old, a, b, c], [new]) = (self.features(lines), self.features([new]));
        for (at, sum) in accumulator.0.iter_mut().enumerate() {
            let others = a[at] + b[at] + c[at];
            *sum += squared(others + new[at]) - squared(others + old[at]);
        }
    }

    pub fn hidden(&self, accumulator: &Features, mover: Mark) -> Hidden {
        relu(self.to_hidden.apply(&accumulator.seen_by(mover)))
    }

    /// The logarithm of the odds that the side to move wins.
    pub fn value(&self, hidden: &Hidden) -> f32 {
        let deeper = relu(self.to_deeper.apply(hidden));
        let terms = deeper.iter().zip(&self.to_value).map(|(&a, &b)| i32::from(a) * i32::from(b));
        let sum = terms.sum::<i32>() + UNIT * i32::from(self.to_value[DEEPER]);
        sum as f32 * (1.0 / UNIT as f32 / SCALE)
    }

    pub fn policy_weights(&self, hidden: &Hidden) -> PolicyWeights {
        PolicyWeights(i16x16::new(self.to_policy.apply(hidden)))
    }

    /// The logarithm of how likely a free cell with these lines is to be the best move, times 128.
    /// A closure keeps the table's address in a register while a position's cells are scored.
    pub fn policy(&self, mover: Mark, weights: PolicyWeights) -> impl Fn(Lines) -> i32 {
        let features = self.policy_lines[mover].as_slice();
        move |lines| {
            let [a, b, c, d] = lines.map(|line| features[usize::from(line)]);
            squared(a + b + c + d).dot(weights.0).reduce_add() >> UNIT.ilog2()
        }
    }

    #[inline(always)]
    fn features<const COUNT: usize>(&self, lines: [u16; COUNT]) -> [&[i16x16]; COUNT] {
        std::array::from_fn(|at| self.lines[usize::from(lines[at])].0.as_slice())
    }
}
