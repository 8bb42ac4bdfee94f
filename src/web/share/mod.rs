//! What the Share sheet holds, and the ways to open a game from elsewhere.

mod link;
mod opening;

pub use link::{Link, SaveAsSgf};
pub use opening::{OpenAGame, listen_for_a_drop};
