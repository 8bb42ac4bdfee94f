//! A review: a copy of a game to step through, and to try moves in, while the engine judges it.

mod best_moves;
mod bookmark;
mod findings;
mod graph;
mod kept;
mod source;
mod state;
#[cfg(test)]
mod tests;
mod trial;
mod view;
mod why;
pub mod wording;

pub use bookmark::Bookmark;
pub use graph::Graph;
pub use kept::KeptReviews;
pub use source::Source;
pub use state::{Action, Message, Purpose, Review};
pub use view::BestMove;
