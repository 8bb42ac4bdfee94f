//! A review: a copy of a game to step through and try moves in, with the moments where it turned.

mod bookmark;
mod explanation;
mod following;
mod graph;
pub mod moments;
mod opened;
mod planning;
mod practice;
mod reading;
mod source;
mod state;
mod teaching;
#[cfg(test)]
mod tests;
mod trial;
mod view;
pub mod wording;

pub use bookmark::Bookmark;
pub use graph::Graph;
pub use source::Source;
pub use state::{Action, Message, Review};
pub use teaching::Finding;
pub use view::BestMove;
