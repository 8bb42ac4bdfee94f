//! Puzzles: a position to win in so many moves, one attempt at it, and which are solved.

mod attempt;
#[cfg(any(test, feature = "tuner"))]
pub mod maker;
mod position;
mod solved;

pub use attempt::{Attempt, Stage};
pub use position::Puzzle;
pub use solved::{Solved, of_the_day};
