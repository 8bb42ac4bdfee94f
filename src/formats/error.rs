//! Why a text is not a game, and the words for that.

use std::fmt;

use super::phrase::Phrase;
use super::text::truncated;
use crate::language::Placeholders;
use crate::rules::{IllegalMove, ShapeError};

/// Why a link or a list of moves could not be read. Each `String` is the text at fault, and moves
/// are numbered from 1. `Display` gives a clause such as "move 2, b2, is already taken".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message, below, says what it means")]
pub enum ReadError {
    TooLong,
    KeyTwice(String),
    MistypedKey(String),
    BadValue { key: &'static str, text: String },
    NoBoard,
    NotASize(String),
    BadShape(ShapeError, String),
    BadFirstMark(String),
    BadPlayer { key: &'static str, text: String },
    BadOverlay(String),
    BadRule(String),
    NoRoomForTheRule,
    NotACell { number: usize, text: String },
    IllegalMove { number: usize, cell: String, why: IllegalMove },
    FalseDraw,
    SetUpTwice,
    SetUpIsOver,
    NoMoves,
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.phrase().fmt(formatter)
    }
}

impl ReadError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::TooLong => Phrase::new("cause.too-long", &[]),
            Self::KeyTwice(key) => Phrase::new("cause.twice", &[("key", key)]),
            Self::MistypedKey(key) => Phrase::new("cause.unknown-key", &[("key", &truncated(key))]),
            Self::BadValue { key, text } => quoting("cause.wrong", text, &[("key", key)]),
            Self::NoBoard => Phrase::new("cause.no-board", &[]),
            Self::NotASize(text) => quoting("cause.not-a-size", text, &[]),
            Self::BadShape(error, text) => {
                let (key, most) = match error {
                    ShapeError::Columns(most) => ("cause.columns", most),
                    ShapeError::Rows(most) => ("cause.rows", most),
                    ShapeError::Line(most) => ("cause.line", most),
                };
                quoting(key, text, &[("most", most)])
            }
            Self::BadFirstMark(text) => quoting("cause.first", text, &[]),
            Self::BadPlayer { key, text } => quoting("cause.player", text, &[("key", key)]),
            Self::BadOverlay(text) => quoting("cause.show", text, &[]),
            Self::BadRule(text) => quoting("cause.rule", text, &[]),
            Self::NoRoomForTheRule => Phrase::new("cause.no-room", &[]),
            Self::NotACell { number, text } => {
                quoting("cause.not-a-cell", text, &[("number", number)])
            }
            Self::IllegalMove { number, cell, why } => {
                let key = match why {
                    IllegalMove::OffBoard => "cause.off-board",
                    IllegalMove::Taken => "cause.taken",
                    IllegalMove::GameOver => "cause.after-end",
                    IllegalMove::Forbidden(_) => "cause.after-foul",
                };
                Phrase::new(key, &[("number", number), ("cell", &truncated(cell))])
            }
            Self::FalseDraw => Phrase::new("cause.false-draw", &[]),
            Self::SetUpTwice => Phrase::new("cause.set-up-twice", &[]),
            Self::SetUpIsOver => Phrase::new("cause.set-up-over", &[]),
            Self::NoMoves => Phrase::new("cause.no-moves", &[]),
        }
    }
}

/// The message with this key, with the user's `text` shortened and put in its `{text}` placeholder.
pub fn quoting(key: &'static str, text: &str, more: Placeholders) -> Phrase {
    Phrase::new(key, &[more, &[("text", &truncated(text))]].concat())
}
