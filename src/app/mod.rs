//! The whole page as plain data, with no Leptos and no browser.
//!
//! A [`Message`] goes into [`Model::update`], which changes the [`Model`] and
//! returns [`Effect`]s for the browser to carry out. A function of that kind is
//! called a reducer. What the page shows is worked out from the model alone.

mod allows;
mod analysis;
mod board_view;
mod chooser;
mod computer;
mod demonstration;
mod effect;
mod ending;
pub mod geometry;
mod graph;
mod jobs;
pub mod labels;
mod matches;
mod message;
mod model;
mod notices;
mod own_games;
mod paste;
mod places;
mod practice;
mod progress;
mod puzzle_view;
mod puzzles;
mod relay;
mod review;
mod review_view;
mod saving;
mod scene;
mod selection;
mod sheet;
mod sidebar_view;
mod size_form;
mod sound;
mod stale;
mod status_view;
#[cfg(test)]
mod tests;
mod update;
mod visit;

pub use board_view::{BoardView, CellState};
pub use chooser::{Choice, Offer, offers};
pub use effect::{Effect, Focus};
pub use jobs::{Job, RelayEvent, Reply, Trouble};
pub use message::{MatchMessage, Message, OwnMessage, PuzzleMessage};
pub use model::{Mode, Model};
pub use notices::Notice;
pub use puzzle_view::PuzzleList;
pub use review::ReviewMessage;
pub use saving::{Saver, Storage, Unavailable};
pub use sheet::Sheet;
pub use size_form::SizeMessage;
pub use status_view::StatusView;
