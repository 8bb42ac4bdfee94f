//! Why a text is not a game, and the words for that.

use std::fmt;

use super::text::truncated;
use crate::language::{Placeholders, say};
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
    NoRoomForExactlyFive,
    NotACell { number: usize, text: String },
    IllegalMove { number: usize, cell: String, why: IllegalMove },
    FalseDraw,
    SetUpTwice,
    SetUpIsOver,
    NoMoves,
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let clause = match self {
            Self::TooLong => say("cause.too-long", &[]),
            Self::KeyTwice(key) => say("cause.twice", &[("key", key)]),
            Self::MistypedKey(key) => say("cause.unknown-key", &[("key", &truncated(key))]),
            Self::BadValue { key, text } => say_quoting("cause.wrong", text, &[("key", key)]),
            Self::NoBoard => say("cause.no-board", &[]),
            Self::NotASize(text) => say_quoting("cause.not-a-size", text, &[]),
            Self::BadShape(error, text) => {
                let (key, most) = match error {
                    ShapeError::Columns(most) => ("cause.columns", most),
                    ShapeError::Rows(most) => ("cause.rows", most),
                    ShapeError::Line(most) => ("cause.line", most),
                };
                say_quoting(key, text, &[("most", most)])
            }
            Self::BadFirstMark(text) => say_quoting("cause.first", text, &[]),
            Self::BadPlayer { key, text } => say_quoting("cause.player", text, &[("key", key)]),
            Self::BadOverlay(text) => say_quoting("cause.show", text, &[]),
            Self::BadRule(text) => say_quoting("cause.rule", text, &[]),
            Self::NoRoomForExactlyFive => say("cause.no-room", &[]),
            Self::NotACell { number, text } => {
                say_quoting("cause.not-a-cell", text, &[("number", number)])
            }
            Self::IllegalMove { number, cell, why } => {
                let key = match why {
                    IllegalMove::OffBoard => "cause.off-board",
                    IllegalMove::Taken => "cause.taken",
                    IllegalMove::GameOver => "cause.after-end",
                };
                say(key, &[("number", number), ("cell", &truncated(cell))])
            }
            Self::FalseDraw => say("cause.false-draw", &[]),
            Self::SetUpTwice => say("cause.set-up-twice", &[]),
            Self::SetUpIsOver => say("cause.set-up-over", &[]),
            Self::NoMoves => say("cause.no-moves", &[]),
        };
        formatter.write_str(&clause)
    }
}

/// The message with this key, with the user's `text` shortened and put in its `{text}` placeholder.
pub fn say_quoting(key: &'static str, text: &str, more: Placeholders) -> String {
    say(key, &[more, &[("text", &truncated(text))]].concat())
}
