//! The learned evaluation: a small neural network that says who stands better
//! (the value) and which moves look good (the policy).
//!
//! 1. Each line through a free cell becomes a list of numbers, its features.
//! 2. A cell's features are the sum of its four lines', with those below zero cut off.
//!    That lets two lines that meet count for more than the same two apart.
//! 3. The features of all the free cells are added up into an accumulator.
//! 4. The [`Head`] reads the accumulator.
//!
//! A move changes few cells, so the accumulator is corrected and never added up afresh. That makes
//! it an efficiently updatable neural network (NNUE). `training/` finds its weights.

pub mod head;
mod weights;

use std::array::from_fn;

use crate::rules::{ByMark, Mark};
pub use head::FEATURES;
use head::{Head, POLICY_FEATURES};
pub use weights::WEIGHTS;

/// How many things a line can be noted for, for each side. `position/line_encoding.rs` lists them.
pub const INPUTS: usize = 60;
/// The weights begin with the features for each of one's own inputs, and then for the opponent's.
pub const LINE_WEIGHTS: usize = 2 * INPUTS * FEATURES;
#[cfg(any(test, feature = "tuner"))]
pub const ALL_WEIGHTS: usize =
    LINE_WEIGHTS + (2 * FEATURES + 1) * head::HIDDEN + (head::HIDDEN + 1) * (1 + POLICY_FEATURES);
/// Weights and features are whole numbers, of which this many make 1.
pub const UNIT: f32 = 64.0;

/// The lines through a cell, each by its place in the list that the network was made from.
pub type Lines = [u16; 4];

/// Features from each mark's point of view. Aligned, so that vector instructions add many at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features([[i16; FEATURES]; 2]);

impl Features {
    pub const NONE: Self = Self([[0; FEATURES]; 2]);

    /// Puts each number together with its counterpart in `other`.
    #[inline(always)]
    fn merge(&mut self, other: &Self, merge: impl Fn(i16, i16) -> i16) {
        for (own, &other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own = merge(*own, other);
        }
    }
}

/// Which of a cell's features matter to the side to move, and how much.
#[derive(Clone, Copy, Default)]
pub struct PolicyWeights([i16; POLICY_FEATURES]);

pub struct Network {
    lines: Vec<Features>,
    head: Vec<f32>,
}

impl Network {
    /// For every kind of line that there can be, given as the inputs that each mark notes in it.
    pub fn new(weights: &[i8], lines: impl Iterator<Item = ByMark<Vec<usize>>>) -> Self {
        let features = |inputs: ByMark<Vec<usize>>| {
            let mut features = Features::NONE;
            for mark in Mark::BOTH {
                for row in rows(&inputs, mark) {
                    let sums = features.0[mark as usize].iter_mut();
                    sums.zip(&weights[row..]).for_each(|(sum, &weight)| *sum += i16::from(weight));
                }
            }
            features
        };
        let head = weights[LINE_WEIGHTS..].iter().map(|&weight| f32::from(weight) / UNIT);
        Self { lines: lines.map(features).collect(), head: head.collect() }
    }

    /// Counts a free cell into the accumulator (`sign` 1) or out of it (−1).
    #[inline]
    pub fn count(&self, accumulator: &mut Features, lines: Lines, sign: i16) {
        accumulator.merge(&self.sum(lines), |accumulator, cell| {
            accumulator.wrapping_add(sign * cell.max(0))
        });
    }

    /// Corrects the accumulator for a cell in which one line has changed, and the `others` have not.
    #[inline]
    pub fn correct(&self, accumulator: &mut Features, others: [u16; 3], old: u16, new: u16) {
        let [a, b, c] = others.map(|line| self.line(line).0.as_flattened());
        let [old, new] = [old, new].map(|line| self.line(line).0.as_flattened());
        for (at, accumulator) in accumulator.0.as_flattened_mut().iter_mut().enumerate() {
            let others = a[at] + b[at] + c[at];
            *accumulator =
                accumulator.wrapping_add((others + new[at]).max(0) - (others + old[at]).max(0));
        }
    }

    /// The logarithm of the odds that the side to move wins.
    pub fn value(&self, accumulator: &Features, mover: Mark) -> f32 {
        let head = Head::new(&self.head);
        head.value(&head.hidden(&seen_by(accumulator, mover)))
    }

    pub fn policy_weights(&self, accumulator: &Features, mover: Mark) -> PolicyWeights {
        let head = Head::new(&self.head);
        let policy_weights = head.policy_weights(&head.hidden(&seen_by(accumulator, mover)));
        PolicyWeights(policy_weights.map(|weight| (weight * UNIT) as i16))
    }

    /// The logarithm of how likely a free cell is to be the best move, times [`UNIT`] twice.
    #[inline]
    pub fn policy(&self, lines: Lines, mover: Mark, policy_weights: &PolicyWeights) -> i32 {
        let [a, b, c, d] = lines.map(|line| &self.line(line).0[mover as usize]);
        let feature = |at: usize| (a[at] + b[at] + c[at] + d[at]).max(0);
        (0..POLICY_FEATURES)
            .map(|at| i32::from(feature(at)) * i32::from(policy_weights.0[at]))
            .sum()
    }

    #[inline]
    fn sum(&self, lines: Lines) -> Features {
        let mut sum = Features::NONE;
        lines.iter().for_each(|&line| sum.merge(self.line(line), |sum, line| sum + line));
        sum
    }

    #[inline]
    fn line(&self, line: u16) -> &Features {
        &self.lines[usize::from(line)]
    }
}

/// Where the weights begin that add up to a line's features, from the point of view of `mark`.
pub fn rows(inputs: &ByMark<Vec<usize>>, mark: Mark) -> impl Iterator<Item = usize> {
    let theirs = inputs[mark.other()].iter().map(|input| INPUTS + input);
    inputs[mark].iter().copied().chain(theirs).map(|input| input * FEATURES)
}

/// The accumulator as the head takes it: the point of view of the side to move comes first.
fn seen_by(accumulator: &Features, mover: Mark) -> [[f32; FEATURES]; 2] {
    [mover, mover.other()]
        .map(|mark| from_fn(|at| f32::from(accumulator.0[mark as usize][at]) / UNIT))
}
