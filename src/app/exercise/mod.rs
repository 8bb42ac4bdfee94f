//! An exercise: a position, a goal, and a judge of moves. A puzzle is one, and so are a lesson's task
//! and a review's `Find a better move`.

mod attempt;
mod idea;
mod state;
mod view;

pub use attempt::{Action, Attempt, Message};
pub use idea::Idea;
pub use state::{Aim, Exercise, Refutation, Stage};
pub use view::goal;
