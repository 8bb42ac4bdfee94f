//! Why a text is not a game, and the words for that.

use super::text::truncated;
use crate::language::{Placeholders, say};
use crate::rules::{IllegalMove, ShapeError};

/// Each `String` is the part of the text that is at fault. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLong,
    KeyTwice(String),
    MistypedKey(String),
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
    NoMoves,
}

impl ReadError {
    /// A clause in the language in use, such as "move 2, b2, is already taken".
    pub fn cause(&self) -> String {
        match self {
            Self::TooLong => say("cause.too-long", &[]),
            Self::KeyTwice(key) => say("cause.twice", &[("key", key)]),
            Self::MistypedKey(key) => say("cause.unknown-key", &[("key", &truncated(key))]),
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
            Self::NoMoves => say("cause.no-moves", &[]),
        }
    }
}

/// The message with this key, with the user's `text` shortened and put in its `{text}` placeholder.
pub fn say_quoting(key: &'static str, text: &str, more: Placeholders) -> String {
    say(key, &[more, &[("text", &truncated(text))]].concat())
}
