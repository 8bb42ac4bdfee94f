//! My games: the list of every game that a person played, their statistics, and the file of Export
//! and Import. The games are in the library, and are read only while the list is open or for Export.

pub mod file;
mod listing;
mod state;
mod statistics;
#[cfg(test)]
mod tests;
mod view;

pub use state::{Action, Added, Message, MyGames, Purpose};
pub use statistics::Statistics;
