//! The player's own games: the series, the computer's part in it, the pause, and hints.

mod advice_state;
mod computer;
mod message;
mod seating;
mod size_form;
mod state;
mod status;
#[cfg(test)]
mod tests;
pub mod text;
mod update;
mod view;
pub mod wording;

pub use message::{Action, Message, Purpose};
pub use size_form::{SizeForm, SizeMessage};
pub use state::{Play, SavedGames};
pub use view::PlayView;
