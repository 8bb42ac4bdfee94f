//! A match with a friend on another device, as plain data. See `docs/matches.md`.
//!
//! The two devices never exchange a move, only the whole [`Match`] as they know it,
//! and each keeps the furthest that it has seen. So messages that are lost, repeated
//! or out of order need no code of their own.

mod match_game;
mod record;
mod records;
mod state;

pub use match_game::MatchGame;
pub use record::Record;
pub use records::Records;
pub use state::Match;
