//! Why a text is not a match, and the words for that.

use crate::formats::{ReadError, say_quoting};
use crate::language::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchError {
    /// A later release wrote it.
    Newer,
    CutShort,
    /// The list has no room for another.
    ListFull,
    Unreadable(ReadError),
    Missing(&'static str),
    Wrong {
        key: &'static str,
        value: String,
    },
    LateResignation,
    InTheGameBefore(Box<Self>),
    WrongGameNumber,
    WrongScore(String),
    OtherBoard,
}

impl From<ReadError> for MatchError {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

impl MatchError {
    /// A clause in the language in use. The first three are whole sentences.
    pub fn cause(&self) -> String {
        match self {
            Self::Newer => say("alert.newer-match", &[]),
            Self::CutShort => say("alert.cut-invitation", &[]),
            Self::ListFull => say("alert.matches-full", &[]),
            Self::Unreadable(error) => error.cause(),
            Self::Missing(key) => say("cause.missing", &[("key", key)]),
            Self::Wrong { key, value } => say_quoting("cause.wrong", value, &[("key", key)]),
            Self::LateResignation => say("cause.late-resignation", &[]),
            Self::InTheGameBefore(error) => say("cause.game-before", &[("cause", &error.cause())]),
            Self::WrongGameNumber => say("cause.game-number", &[]),
            Self::WrongScore(score) => say_quoting("cause.score", score, &[]),
            Self::OtherBoard => say("cause.other-board", &[]),
        }
    }
}
