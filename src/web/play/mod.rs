//! The controls of the player's own games.

mod custom_size;
mod opponents;
mod played_by;
mod restart;
mod rules;
mod settings;

pub use custom_size::CustomSize;
pub use opponents::Opponents;
pub use played_by::PlayedBy;
pub use restart::Restart;
pub use rules::Rules;
pub use settings::{PlaySettings, TwoPlayers};
