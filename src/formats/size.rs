//! A board's measures, as people type them.

use super::text::folded;
use crate::rules::{Shape, ShapeError};

/// Reads the three fields of a custom board.
///
/// # Errors
/// For the first that is empty, not a whole number, or out of range.
pub fn read(columns: &str, rows: &str, line: &str) -> Result<Shape, ShapeError> {
    Shape::new(number(columns), number(rows), number(line))
}

/// What is not a number reads as 0, and so gets the message that gives the range.
pub(super) fn number(text: &str) -> usize {
    folded(text).trim().parse().unwrap_or(0)
}
