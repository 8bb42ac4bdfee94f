//! `Set up a position`: placing and removing marks, to analyse or to play from.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::{Action, Editor, Message};
