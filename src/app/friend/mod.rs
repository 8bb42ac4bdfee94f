//! A match with a friend on another device. See `docs/matches.md`.
//!
//! The two devices never exchange a move, only the whole [`Match`] as they know it,
//! and each keeps the furthest that it has seen. So messages that are lost, repeated
//! or out of order need no code of their own.

mod error;
mod list;
mod match_game;
mod open_match;
mod played;
mod record;
mod relay;
mod state;
#[cfg(test)]
mod tests;
pub mod text;
mod view;
mod wording;

pub use error::MatchError;
pub use list::{Matches, read_records, write_record};
pub use open_match::{Action, Message, OpenMatch};
pub use record::Record;
pub use relay::Purpose;
pub use state::Match;
