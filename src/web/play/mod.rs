//! The controls of the player's own games.

mod custom_size;
mod played_by;
mod settings;
mod toolbar;

pub use custom_size::CustomSize;
pub use played_by::PlayedBy;
pub use settings::{PlaySettings, TwoPlayers};
pub use toolbar::{PlayToolbar, Restart};
