//! A board's measures, as people type them.

use super::ReadError;
use super::text::normalized;
use crate::rules::{Shape, ShapeError};

/// Reads the three fields of a custom board.
///
/// # Errors
/// For the first that is empty, not a whole number, or out of range.
pub fn read(columns: &str, rows: &str, line: &str) -> Result<Shape, ShapeError> {
    Shape::new(number(columns), number(rows), number(line))
}

/// Reads a typed number. Anything else reads as 0, and so gets the error that states the range.
pub(crate) fn number(text: &str) -> usize {
    normalized(text).trim().parse().unwrap_or(0)
}

/// Reads the board of a link or a record.
pub(crate) fn recorded(board: &str, line: Option<&str>) -> Result<Shape, ReadError> {
    let [columns, rows] = sides(board).ok_or_else(|| ReadError::NotASize(board.into()))?;
    let line = line.filter(|line| !line.is_empty());
    Shape::recorded(columns, rows, line.map(number))
        .map_err(|error| shape_error(error, board, line.unwrap_or("")))
}

/// Turns a [`ShapeError`] into an error that quotes the text at fault: `board` or `line`.
pub(crate) fn shape_error(error: ShapeError, board: &str, line: &str) -> ReadError {
    let text = match error {
        ShapeError::Columns(_) | ShapeError::Rows(_) => board,
        ShapeError::Line(_) => line,
    };
    ReadError::BadShape(error, text.into())
}

/// What people write between a board's two sides.
pub(super) const TIMES: [char; 4] = ['x', '×', '*', 'х'];

/// The two numbers of a size such as `7x7`, `7 × 7` or, from a form, `7+x+7`.
pub(super) fn sides(text: &str) -> Option<[usize; 2]> {
    let (columns, rows) = text.split_once(TIMES)?;
    let number =
        |side: &str| side.trim_matches(|c: char| c.is_whitespace() || c == '+').parse().ok();
    Some([number(columns)?, number(rows)?])
}
