//! Puzzles: the list of them, an attempt at one, and the player's progress.

mod catalogue;
pub mod daily;
pub mod link;
pub mod list;
mod own;
pub mod position;
mod progress;
mod session;
mod state;
mod streak;
#[cfg(test)]
mod tests;
mod view;

pub use catalogue::{Group, PuzzleStatus};
pub use position::{GAMES, game_index};
pub use progress::Progress;
pub use session::{Action, Message, Purpose};
pub use state::Puzzles;
pub use view::PuzzlesView;
