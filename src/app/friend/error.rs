//! Why a text is not a match, and the words for that.

use std::fmt;

use crate::formats::{ReadError, quoting};
use crate::language::say;

/// Why a text is not a match. The first two display as whole sentences, and the rest as clauses.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    /// A later release wrote the text.
    Newer,
    CutShort,
    Unreadable(#[from] ReadError),
    Missing(&'static str),
    LateResignation,
    InTheGameBefore(Box<Self>),
    WrongGameNumber,
    WrongScore(String),
    OtherBoard,
}

impl fmt::Display for MatchError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let clause = match self {
            Self::Newer => say("alert.newer-match", &[]),
            Self::CutShort => say("alert.cut-invitation", &[]),
            Self::Unreadable(error) => error.to_string(),
            Self::Missing(key) => say("cause.missing", &[("key", key)]),
            Self::LateResignation => say("cause.late-resignation", &[]),
            Self::InTheGameBefore(error) => say("cause.game-before", &[("cause", error)]),
            Self::WrongGameNumber => say("cause.game-number", &[]),
            Self::WrongScore(score) => quoting("cause.score", score, &[]).to_string(),
            Self::OtherBoard => say("cause.other-board", &[]),
        };
        formatter.write_str(&clause)
    }
}
