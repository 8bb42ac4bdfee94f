//! What the Share sheet holds.

mod link;
mod moves;

pub use link::Link;
pub use moves::Moves;
