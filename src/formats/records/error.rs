//! Why a record cannot be opened, and the words for that.

use std::fmt;

use crate::formats::{ReadError, say_quoting};
use crate::language::say;

/// Why a record cannot be opened. A `usize` is a move's number, and a `String` the text at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// The browser could not read the file.
    Unreadable,
    TooLarge,
    TooDeep,
    NotText,
    CutShort,
    OtherGame(String),
    NotSgf(String),
    StrayNumber(String),
    Pass(usize),
    OutOfTurn(usize),
    SetUp,
    LateSetUp,
    /// A fault that a link can have too.
    Game(#[from] ReadError),
}

impl fmt::Display for RecordError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let clause = match self {
            Self::Unreadable => say("import.unreadable", &[]),
            Self::TooLarge => say("cause.too-large", &[]),
            Self::TooDeep => say("cause.too-deep", &[]),
            Self::NotText => say("cause.not-text", &[]),
            Self::CutShort => say("import.cut-short", &[]),
            Self::OtherGame(text) => say_quoting("cause.other-game", text, &[]),
            Self::NotSgf(text) => say_quoting("cause.not-sgf", text, &[]),
            Self::StrayNumber(text) => say_quoting("cause.stray-number", text, &[]),
            Self::Pass(number) => say("cause.pass", &[("number", number)]),
            Self::OutOfTurn(number) => say("cause.out-of-turn", &[("number", number)]),
            Self::LateSetUp => say("cause.late-set-up", &[]),
            Self::SetUp => say("cause.set-up", &[]),
            Self::Game(error) => error.to_string(),
        };
        formatter.write_str(&clause)
    }
}
