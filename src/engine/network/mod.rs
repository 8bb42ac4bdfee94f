//! The learned evaluation: a small neural network that says who stands better
//! (the value) and which moves look good (the policy).
//!
//! 1. Each line through a free cell becomes a list of numbers, its features.
//! 2. A cell's features are the sum of its four lines', squared.
//!    That lets two lines that meet count for more than the same two apart.
//! 3. The features of all the free cells are added up into an accumulator.
//! 4. The [`Head`] reads the accumulator.
//!
//! A move changes few cells, so the accumulator is corrected and never added up afresh. That makes
//! it an efficiently updatable neural network (NNUE). `training/` finds its weights.

pub mod features;
mod first_layer;
pub mod head;
mod weights;

use wide::i16x16;

use crate::rules::{ByMark, Mark};
use features::{FEATURES, Features, UNIT, squared};
use first_layer::FirstLayer;
use head::{Head, Hidden, cut_off};
pub use weights::WEIGHTS;

/// How many things a line can be noted for, for each side. `position/line_encoding.rs` lists them.
pub const INPUTS: usize = 120;
/// The weights begin with the features for each of one's own inputs, and then for the opponent's.
pub const LINE_WEIGHTS: usize = 2 * INPUTS * FEATURES;

/// The lines through a cell, each by its place in the list that the network was made from.
pub type Lines = [u16; 4];

/// Which of a cell's features matter to the side to move, and how much.
#[derive(Clone, Copy, Default)]
pub struct PolicyWeights(i16x16);

pub struct Network {
    lines: Vec<Features>,
    first_layer: FirstLayer,
    head: Vec<f32>,
}

impl Network {
    /// For every kind of line that there can be, given as the inputs that each mark notes in it.
    pub fn new(weights: &[i8], lines: impl Iterator<Item = ByMark<Vec<usize>>>) -> Self {
        let view = |inputs: &ByMark<Vec<usize>>, mark| {
            let mut sums = [0; FEATURES];
            for row in rows(inputs, mark) {
                sums.iter_mut().zip(&weights[row..]).for_each(|(sum, &it)| *sum += i16::from(it));
            }
            sums
        };
        let lines = lines.map(|inputs| Features::new(ByMark::from_fn(|mark| view(&inputs, mark))));
        let head: Vec<_> = weights[LINE_WEIGHTS..].iter().map(|&it| f32::from(it) / UNIT).collect();
        Self { lines: lines.collect(), first_layer: FirstLayer::new(&Head::new(&head)), head }
    }

    /// What a free cell adds to the accumulator.
    #[inline]
    pub fn cell(&self, [a, b, c, d]: Lines) -> Features {
        (*self.line(a) + *self.line(b) + *self.line(c) + *self.line(d)).squared()
    }

    /// How much more it adds once one of its lines has changed, and the others have not.
    #[inline]
    pub fn change(&self, [a, b, c]: [u16; 3], old: u16, new: u16) -> Features {
        let others = *self.line(a) + *self.line(b) + *self.line(c);
        (others + *self.line(new)).squared() - (others + *self.line(old)).squared()
    }

    /// What the value and the policy both start from.
    pub fn hidden(&self, accumulator: &Features, mover: Mark) -> Hidden {
        self.first_layer.apply(accumulator, mover)
    }

    /// The logarithm of the odds that the side to move wins.
    #[inline(never)]
    pub fn value(&self, hidden: &Hidden) -> f32 {
        let Head { to_deeper, to_value, .. } = Head::new(&self.head);
        to_value.apply(&cut_off(to_deeper.apply(hidden)))[0]
    }

    pub fn policy_weights(&self, hidden: &Hidden) -> PolicyWeights {
        let weights = Head::new(&self.head).to_policy.apply(hidden);
        PolicyWeights(i16x16::new(weights.map(|weight| (weight * UNIT) as i16)))
    }

    /// The logarithm of how likely a free cell is to be the best move, times 128.
    #[inline]
    pub fn policy(&self, lines: Lines, mover: Mark, PolicyWeights(weights): &PolicyWeights) -> i32 {
        let [a, b, c, d] = lines.map(|line| self.line(line).first(mover));
        squared(a + b + c + d).dot(*weights).reduce_add() / UNIT as i32
    }

    #[inline(always)]
    fn line(&self, line: u16) -> &Features {
        &self.lines[usize::from(line)]
    }
}

/// Where the weights begin that add up to a line's features, from the point of view of `mark`.
pub fn rows(inputs: &ByMark<Vec<usize>>, mark: Mark) -> impl Iterator<Item = usize> {
    let theirs = inputs[mark.other()].iter().map(|input| INPUTS + input);
    inputs[mark].iter().copied().chain(theirs).map(|input| input * FEATURES)
}
