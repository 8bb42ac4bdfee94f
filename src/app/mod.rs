//! The whole page as plain data, with no Leptos and no browser.
//!
//! A [`Message`] goes into [`Model::update`], which changes the [`Model`] and
//! returns [`Effect`]s for the browser to carry out. A function of that kind is
//! called a reducer. What the page shows is worked out from the model alone.
//!
//! The files here are the frame, which routes. Each feature is a folder with a state, a
//! `Message` and an `update` of its own, and asks for anything else by returning an `Action`.

// The frame.
mod actions;
mod bookmark;
pub mod chooser;
mod coaching;
mod effect;
mod feature_views;
pub mod jobs;
mod links;
mod message;
mod model;
mod navigation;
mod notices;
mod place;
pub mod save;
mod sheet;
#[cfg(test)]
mod tests;
mod toolbar;
mod update;
mod view;

// The features.
pub mod friend;
pub mod lesson;
pub mod my_games;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod set_up;
pub mod settings;
pub mod share;

// What they share.
pub mod account;
pub mod board;
pub mod exercise;
pub mod library;
pub mod screen;
pub mod storage;

pub use effect::{Effect, Focus};
pub use message::{Message, Navigation};
pub use model::Model;
pub use notices::Notice;
pub use place::PlaceKind;
pub use save::StorageSync;
pub use sheet::Sheet;
