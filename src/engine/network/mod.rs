//! The learned evaluation: a small neural network that says who stands better
//! (the value) and which moves look good (the policy).
//!
//! 1. Each line through a free cell becomes a list of numbers, its features.
//! 2. A cell's features are the sum of its four lines', squared.
//!    That lets two lines that meet count for more than the same two apart.
//! 3. The features of all the free cells are added up into an accumulator.
//! 4. The [`Head`] reads the accumulator.
//!
//! A move changes few cells, so the accumulator is updated rather than summed again. That makes
//! this an efficiently updatable neural network (NNUE). The trainer in `tools/` finds its weights.

pub mod calibration;
pub mod features;
mod first_layer;
pub mod head;
mod weights;

use wide::i16x16;

use crate::rules::{ByMark, Mark};
use features::{FEATURES, Features, SCALE, squared};
use first_layer::FirstLayer;
use head::{Head, Hidden, relu};
pub use weights::WEIGHTS;

/// How many inputs can describe a line, for each side. `position/line_encoding.rs` defines them.
pub const INPUTS: usize = 120;
/// How many weights come before the head's: a row for each of one's own inputs, then the
/// opponent's.
pub const LINE_WEIGHTS: usize = 2 * INPUTS * FEATURES;

/// The ids of the four lines through a cell, as [`Network::new`] numbered them.
pub type Lines = [u16; 4];

/// How much each of a cell's features counts towards its policy score, in the current position.
#[derive(Clone, Copy, Default)]
pub struct PolicyWeights(i16x16);

pub struct Network {
    lines: Vec<Features>,
    first_layer: FirstLayer,
    head: Vec<f32>,
}

impl Network {
    /// Works out the features of every kind of line, each given as its active inputs for each mark.
    pub fn new(weights: &[i8], lines: impl Iterator<Item = ByMark<Vec<usize>>>) -> Self {
        let view = |inputs: &ByMark<Vec<usize>>, mark| {
            let mut sums = [0; FEATURES];
            for row in rows(inputs, mark) {
                sums.iter_mut()
                    .zip(&weights[row..])
                    .for_each(|(sum, &weight)| *sum += i16::from(weight));
            }
            sums
        };
        let lines = lines.map(|inputs| Features::new(ByMark::from_fn(|mark| view(&inputs, mark))));
        let head: Vec<_> =
            weights[LINE_WEIGHTS..].iter().map(|&it| f32::from(it) / SCALE).collect();
        Self { lines: lines.collect(), first_layer: FirstLayer::new(&Head::new(&head)), head }
    }

    /// What a free cell adds to the accumulator.
    #[inline]
    pub fn cell(&self, [a, b, c, d]: Lines) -> Features {
        (*self.line(a) + *self.line(b) + *self.line(c) + *self.line(d)).squared()
    }

    /// How a cell's contribution changes when one of its four lines goes from `old` to `new`.
    #[inline]
    pub fn change(&self, [a, b, c]: [u16; 3], old: u16, new: u16) -> Features {
        let others = *self.line(a) + *self.line(b) + *self.line(c);
        (others + *self.line(new)).squared() - (others + *self.line(old)).squared()
    }

    /// The hidden layer, from which both the value and the policy are computed.
    pub fn hidden(&self, accumulator: &Features, mover: Mark) -> Hidden {
        self.first_layer.apply(accumulator, mover)
    }

    /// The logarithm of the odds that the side to move wins.
    #[inline(never)]
    pub fn value(&self, hidden: &Hidden) -> f32 {
        let Head { to_deeper, to_value, .. } = Head::new(&self.head);
        to_value.apply(&relu(to_deeper.apply(hidden)))[0]
    }

    pub fn policy_weights(&self, hidden: &Hidden) -> PolicyWeights {
        let weights = Head::new(&self.head).to_policy.apply(hidden);
        PolicyWeights(i16x16::new(weights.map(|weight| (weight * SCALE) as i16)))
    }

    /// The logarithm of how likely a free cell is to be the best move, times 128.
    #[inline]
    pub fn policy(&self, lines: Lines, mover: Mark, PolicyWeights(weights): &PolicyWeights) -> i32 {
        let [a, b, c, d] = lines.map(|line| self.line(line).first(mover));
        squared(a + b + c + d).dot(*weights).reduce_add() / SCALE as i32
    }

    #[inline(always)]
    fn line(&self, line: u16) -> &Features {
        &self.lines[usize::from(line)]
    }
}

/// The offsets of the weight rows that add up to a line's features, from `mark`'s point of view.
pub fn rows(inputs: &ByMark<Vec<usize>>, mark: Mark) -> impl Iterator<Item = usize> {
    let theirs = inputs[mark.other()].iter().map(|input| INPUTS + input);
    inputs[mark].iter().copied().chain(theirs).map(|input| input * FEATURES)
}
