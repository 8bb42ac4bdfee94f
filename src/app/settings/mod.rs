//! What the player has chosen for the whole page: its sound, its pieces and its language.

mod sound;
mod state;

pub use sound::Sound;
pub use state::{Action, Message, Preferences, Settings, SettingsView};
