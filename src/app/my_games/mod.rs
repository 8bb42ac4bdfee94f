//! My games: every game that a person played, their record, and the file that moves it all.
//!
//! The games stay in the storage. They are read only when one is added, or the list is open.

mod archive;
mod entry;
pub mod file;
mod record;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use archive::{ENTRY, MOST_GAMES, without_the_oldest};
pub use entry::{Entry, Key};
pub use record::Record;
pub use state::{Action, Added, Message, MyGames};
