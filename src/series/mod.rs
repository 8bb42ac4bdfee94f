//! A run of games: who plays, the scores, undo, and what must happen next.
//!
//! A series changes only by an [`Event`], given to [`Series::step`]. It does no slow work itself:
//! `step` returns a [`Command`], whose answer comes back as another event.

mod credit;
mod dead_game;
mod event;
mod history;
mod overlay;
mod player;
mod queries;
mod rating;
mod round;
mod scores;
mod snapshot;
mod step;

pub use event::{Command, Event, Refusal, Ticket};
pub(crate) use history::History;
pub use overlay::Overlay;
pub use player::Player;
pub use queries::Phase;
pub(crate) use rating::Rating;
pub(crate) use round::{ArchiveStatus, DrawCall, Handover, Round};
pub(crate) use scores::Scores;
pub use scores::Tally;
pub(crate) use snapshot::Snapshot;
pub use step::Series;
