//! The Share sheet: a link to copy or send, and a box that takes a game from elsewhere.

mod state;
#[cfg(test)]
mod tests;

pub use state::{Action, Message, Share};
