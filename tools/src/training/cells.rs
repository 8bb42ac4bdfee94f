//! The features of lines and cells in floating point, with their gradients.

use super::vectors::add;
use tictactoe::engine::network::Lines;
use tictactoe::engine::network::features::{FEATURES, MAX_ACTIVATION, SCALE, SQUARED_SCALE};
use tictactoe::rules::{ByMark, Mark};

/// The features from both marks' points of view, X's first.
pub const BOTH: usize = 2 * FEATURES;
const GREATEST_SUM: f32 = MAX_ACTIVATION as f32 / SCALE;

/// For each line id under one rule, the rows of weights that add up to its features.
pub type LineRows = [ByMark<Vec<usize>>];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line {
    features: [f32; BOTH],
    gradients: [f32; BOTH],
}

/// What becomes of the low bits of a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LowBits {
    /// As in the engine, so that the weights learn to allow for it.
    Dropped,
    /// The loss is then smooth, and its gradient can be checked.
    #[cfg(test)]
    Kept,
}

pub struct Cells {
    lines: Vec<Line>,
    low_bits: LowBits,
}

impl Cells {
    pub fn new(weights: &[f32], rows: &LineRows, low_bits: LowBits) -> Self {
        let (weights, _) = weights.as_chunks::<FEATURES>();
        let line = |rows: &ByMark<Vec<usize>>| {
            let mut features = [0.0; BOTH];
            for (view, mark) in features.as_chunks_mut::<FEATURES>().0.iter_mut().zip(Mark::BOTH) {
                let mut sum = [0.0; FEATURES];
                rows[mark].iter().for_each(|&row| add(&mut sum, 1.0, &weights[row]));
                *view = sum;
            }
            Line { features, gradients: [0.0; BOTH] }
        };
        Self { lines: rows.iter().map(line).collect(), low_bits }
    }

    /// `COUNT` of a cell's features, from the `first`.
    #[inline(always)]
    pub fn forward<const COUNT: usize>(&self, lines: Lines, first: usize) -> [f32; COUNT] {
        let mut features = self.roots(lines, first);
        features.iter_mut().for_each(|root| *root *= *root);
        if self.low_bits == LowBits::Dropped {
            features.iter_mut().for_each(|it| *it = (*it * SQUARED_SCALE).floor() / SQUARED_SCALE);
        }
        features
    }

    /// Passes `times` the `gradients` of those features on to the cell's lines. The slope of the
    /// activation is twice its input, or zero where clamped.
    #[inline(always)]
    pub fn backward<const COUNT: usize>(
        &mut self,
        lines: Lines,
        first: usize,
        times: f32,
        gradients: &[f32; COUNT],
    ) {
        let mut passed: [f32; COUNT] = self.roots(lines, first);
        let slope = |root| if root < GREATEST_SUM { 2.0 * times * root } else { 0.0 };
        passed.iter_mut().zip(gradients).for_each(|(it, gradient)| *it = gradient * slope(*it));
        for line in lines {
            let gradients = self.lines[usize::from(line)].gradients[first..].first_chunk_mut();
            add(gradients.expect("the features are there"), 1.0, &passed);
        }
    }

    /// Passes the lines' gradients on to the weights.
    pub fn finish(self, rows: &LineRows, gradients: &mut [f32]) {
        let (gradients, _) = gradients.as_chunks_mut::<FEATURES>();
        for (line, rows) in self.lines.iter().zip(rows) {
            for (&view, mark) in line.gradients.as_chunks::<FEATURES>().0.iter().zip(Mark::BOTH) {
                rows[mark].iter().for_each(|&row| add(&mut gradients[row], 1.0, &view));
            }
        }
    }

    /// A cell's features before they are squared.
    #[inline(always)]
    fn roots<const COUNT: usize>(&self, [a, b, c, d]: Lines, first: usize) -> [f32; COUNT] {
        let of = |line| &self.lines[usize::from(line)].features[first..first + COUNT];
        let (a, b, c, d) = (of(a), of(b), of(c), of(d));
        let mut roots = [0.0; COUNT];
        for (at, root) in roots.iter_mut().enumerate() {
            *root = (a[at] + b[at] + c[at] + d[at]).clamp(0.0, GREATEST_SUM);
        }
        roots
    }
}
