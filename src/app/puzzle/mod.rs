//! Puzzles: the list of them, an attempt at one, and the player's progress.

mod attempt;
mod catalogue;
mod daily;
pub mod link;
pub mod list;
pub mod position;
mod progress;
mod session;
mod state;
mod streak;
#[cfg(test)]
mod tests;
mod view;
mod wording;

pub use catalogue::{Group, PuzzleStatus};
pub use position::GAMES;
pub use progress::Progress;
pub use session::{Action, Message, Purpose};
pub use state::Puzzles;
pub use view::PuzzlesView;
