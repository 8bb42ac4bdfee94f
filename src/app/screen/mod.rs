//! What every place has to show: a game, two players and a status.

mod headline;
mod place;
mod players;
mod status;

pub use headline::{Headline, Name};
pub use place::{Screen, SharedLink};
pub use players::{Card, Players, Side, player_key};
pub use status::{Status, Tone};
