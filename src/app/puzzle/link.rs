//! A link to a puzzle: `#puzzle=48`.

use std::fmt;

use super::list::COUNT;
use crate::formats::text::truncated;
use crate::formats::{ReadError, fragment};
use crate::language::say;

/// Why a link names no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleLinkError {
    NoNumber,
    /// The link has this text in place of a valid number.
    BadNumber(String),
    Unreadable(#[from] ReadError),
}

impl fmt::Display for PuzzleLinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NoNumber => say("cause.no-puzzle", &[]),
            Self::BadNumber(text) => {
                say("cause.puzzle", &[("text", &truncated(text)), ("most", &COUNT)])
            }
            Self::Unreadable(error) => error.to_string(),
        })
    }
}

pub fn write(number: usize) -> String {
    format!("puzzle={number}")
}

/// Reads a puzzle's number. `None` if the fragment says nothing of a puzzle.
pub fn read(fragment: &str) -> Result<Option<usize>, PuzzleLinkError> {
    let text = fragment::cleaned(fragment)?;
    let [Some(value)] = fragment::whole_values(&text, &["puzzle"])? else { return Ok(None) };
    // Words may follow a link, but "4.5" and "4x" are not numbers.
    let is_part = |c: char| c.is_ascii_alphanumeric() || ".,-".contains(c);
    let word = value.split(|c| !is_part(c)).next().unwrap_or("").trim_end_matches(['.', ',']);
    match word.parse() {
        Ok(number @ 1..=COUNT) => Ok(Some(number)),
        _ if value.is_empty() => Err(PuzzleLinkError::NoNumber),
        _ => Err(PuzzleLinkError::BadNumber(value.into())),
    }
}
