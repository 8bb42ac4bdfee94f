//! Words for what went wrong: each names the cause, and what became of the game.

pub use super::release_1::{
    CANNOT_SAVE, COPIED, COPY_BY_HAND, DAMAGED_SAVE, LONG_NAME, NEWER_SAVE, NEWER_TAB, NO_ADVICE,
    SEND_LINK, WEAKER_MOVE,
};
use crate::language::say;
use crate::rules::ShapeError;

/// A link was refused.
pub fn bad_link(cause: &str) -> String {
    say("alert.bad-link", &[("cause", &cause)])
}

/// A custom size was refused.
pub fn bad_size(error: ShapeError) -> String {
    let (key, most) = match error {
        ShapeError::Columns(most) => ("settings.bad-columns", most),
        ShapeError::Rows(most) => ("settings.bad-rows", most),
        ShapeError::Line(most) => ("settings.bad-line", most),
    };
    say(key, &[("most", &most)])
}
