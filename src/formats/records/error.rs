//! Why a record cannot be opened, and the words for that.

use std::fmt;

use crate::formats::phrase::Phrase;
use crate::formats::{ReadError, quoting};

/// Why a record cannot be opened. A `usize` is a move's number, and a `String` the text at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// The browser could not read the file.
    Unreadable,
    /// The worker, which reads records, gave no answer.
    NoReader,
    TooLarge,
    TooDeep,
    NotText,
    /// The file is not in UTF-8, and does not name its encoding.
    Encoding,
    RenLib,
    /// The file is one that Export wrote.
    Export,
    /// The text is the address of a page on this site, with no moves in the address itself.
    Address(String),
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
        self.phrase().fmt(formatter)
    }
}

impl RecordError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Unreadable => Phrase::new("import.unreadable", &[]),
            Self::NoReader => Phrase::new("cause.no-reader", &[]),
            Self::TooLarge => Phrase::new("cause.too-large", &[]),
            Self::TooDeep => Phrase::new("cause.too-deep", &[]),
            Self::NotText => Phrase::new("cause.not-text", &[]),
            Self::Encoding => Phrase::new("cause.encoding", &[]),
            Self::RenLib => Phrase::new("cause.renlib", &[]),
            Self::Export => Phrase::new("cause.export", &[]),
            Self::Address(site) => quoting("cause.address", site, &[]),
            Self::CutShort => Phrase::new("import.cut-short", &[]),
            Self::OtherGame(text) => quoting("cause.other-game", text, &[]),
            Self::NotSgf(text) => quoting("cause.not-sgf", text, &[]),
            Self::StrayNumber(text) => quoting("cause.stray-number", text, &[]),
            Self::Pass(number) => Phrase::new("cause.pass", &[("number", number)]),
            Self::OutOfTurn(number) => Phrase::new("cause.out-of-turn", &[("number", number)]),
            Self::LateSetUp => Phrase::new("cause.late-set-up", &[]),
            Self::SetUp => Phrase::new("cause.set-up", &[]),
            Self::Game(error) => error.phrase(),
        }
    }
}
