//! A run of games: who plays, the scores, undo, and what must happen next.
//!
//! A series changes only by an [`Event`], given to [`Series::step`]. It does no slow work itself:
//! `step` returns a [`Command`], whose answer comes back as another event.

mod dated;
mod event;
mod importing;
mod overlay;
mod player;
mod playing;
mod rating;
mod record;
mod round;
mod scores;
mod snapshot;
mod state;
mod step;
mod switching;

pub(crate) use dated::Dated;
pub use event::{Command, Event, Refusal, Ticket};
pub use overlay::Overlay;
pub use player::Player;
pub(crate) use rating::Rating;
pub use record::{Detour, GameRecord, Origin, Stated};
pub(crate) use round::{Credit, Round, Table};
pub(crate) use scores::Scores;
pub use scores::Tally;
pub(crate) use snapshot::Snapshot;
pub use state::{Phase, Series};
