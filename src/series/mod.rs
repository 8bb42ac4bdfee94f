//! A run of games: who plays, the scores, undo, and what must happen next.
//!
//! [`Series::step`] is the only public way to change it. It does no work itself:
//! it returns [`Command`]s, whose answers come back as [`Event`]s.

mod credit;
mod dead_game;
mod event;
mod history;
mod links;
mod overlay;
mod player;
mod rating;
mod round;
mod scores;
mod seat;
mod seating;
mod step;

pub use event::{Command, Event, Refusal, Ticket};
pub(crate) use history::History;
pub use overlay::Overlay;
pub use player::Player;
pub(crate) use rating::Rating;
pub(crate) use round::{ArchiveStatus, DrawCall, Handover, Round};
pub(crate) use scores::Scores;
pub use scores::Tally;
pub(crate) use seat::Seat;
pub use step::{Phase, Series};
