//! A run of games: who plays, the scores, undo, and what must happen next.
//!
//! [`Series::step`] is the only way to change it. It does no work itself:
//! it returns [`Command`]s, whose answers come back as [`Event`]s.

mod event;
mod history;
mod links;
mod overlay;
mod player;
mod round;
mod scores;
mod step;

pub use event::{Command, Event, Refusal, Ticket};
pub(crate) use history::History;
pub use overlay::Overlay;
pub use player::Player;
pub(crate) use round::Round;
pub(crate) use scores::Scores;
pub use scores::Tally;
pub use step::{Phase, Series};
