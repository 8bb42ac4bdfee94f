//! Puzzles: a position to win in so many moves, an attempt at it, and which are solved.

mod attempt;
#[cfg(any(test, feature = "tuner"))]
mod maker;
mod position;
mod session;
mod solved;
mod state;
#[cfg(test)]
mod tests;
pub mod text;
mod view;
mod wording;

pub use session::{Message, Purpose};
pub use solved::Solved;
pub use state::{Action, Puzzles};
