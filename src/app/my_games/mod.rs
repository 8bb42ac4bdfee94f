//! My games: every game that a person played, their statistics, and the file of Export and Import.
//!
//! The games stay in the storage. They are read only to add a game, or while the list is open.

mod archive;
mod archived_game;
pub mod file;
mod state;
mod statistics;
#[cfg(test)]
mod tests;
mod view;

pub use archive::{ENTRY, MAX_GAMES, without_the_oldest};
pub use archived_game::{ArchivedGame, GameKey};
pub use state::{Action, Added, Message, MyGames};
pub use statistics::Statistics;
