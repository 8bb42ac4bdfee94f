//! The search for boards too large to solve.
//!
//! Names come from five in a row, but hold for any line length: a "five" is a
//! full line, a "four" is one short of it, a "three" two short.
//!
//! Reading order: `pattern`, `threat` and `position` say what is on the board;
//! `evaluation` and `candidates` judge it; `fours`, `alpha_beta`, `pruning` and
//! `deepening` look ahead.

mod alpha_beta;
mod candidates;
mod cell_set;
mod deepening;
mod evaluation;
mod fours;
mod lanes;
mod pattern;
mod position;
mod pruning;
mod queue;
mod score;
mod table;
mod threat;
#[cfg(test)]
mod tuning;
mod weights;
mod window;

pub(super) use deepening::{Memory, Search};
