//! Lessons: one for each idea, of a few tasks. Their positions and words are in `lessons/`, and are
//! fetched when one is opened.

mod course;
pub mod link;
mod state;
mod task;
#[cfg(test)]
mod tests;
mod view;

pub use course::{Course, lessons};
pub use state::{Action, Lesson, Message};
