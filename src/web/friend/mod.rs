//! The controls of a match, and the list of matches.

mod invitation;
mod list;

pub use invitation::{ChangeSide, Invitation, QrCode, WhatTheRelaySees};
pub use list::{MatchList, WaitingCount};
