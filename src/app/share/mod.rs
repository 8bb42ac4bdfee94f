//! Games in and out: a link to copy or send, a file to save, and a game from elsewhere to open.

mod state;
#[cfg(test)]
mod tests;

pub use crate::formats::records::named_encoding;
pub use state::{Action, Message, Share};
