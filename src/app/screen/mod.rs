//! What every place has to show: a heading, a game, its players and a status.

mod control;
mod creature;
mod heading;
mod headline;
mod place;
mod players;
mod status;

pub use control::Control;
pub use creature::Creature;
pub use heading::Heading;
pub use headline::{Headline, Name};
pub use place::{Screen, SharedLink};
pub use players::{Card, Players, Side, player_key};
pub use status::{Status, Tone};
