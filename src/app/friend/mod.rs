//! A match with a friend on another device. See `docs/matches.md`.
//!
//! The two devices never exchange a move, only the whole [`Match`] as they know it,
//! and each keeps the furthest that it has seen. So messages that are lost, repeated
//! or out of order need no code of their own.

mod connection;
mod error;
mod list;
mod listing;
mod local_match;
mod match_game;
mod open_match;
mod outbox;
mod played;
mod relay;
mod saved;
mod state;
mod terms;
#[cfg(test)]
mod tests;
pub mod text;
mod view;
mod wording;

pub use error::MatchError;
pub use list::Matches;
pub use listing::{ListAction, ListMessage, MatchListView, MatchListing, MatchRow};
pub use local_match::LocalMatch;
pub use open_match::{Action, Message, OpenMatch};
#[cfg(test)]
pub use outbox::POLL_MILLIS;
pub use outbox::{Outbox, channels};
pub use relay::Purpose;
pub use saved::{read_matches, write_match};
pub use state::Match;
pub use terms::Terms;
pub use view::InvitationView;
