//! A review: a copy of a game to step through while the engine judges its moves.

mod findings;
mod graph;
mod state;
#[cfg(test)]
mod tests;
mod view;
pub mod wording;

pub use findings::Findings;
pub use graph::Graph;
pub use state::{Action, Message, Review, Source, read_bookmark};
