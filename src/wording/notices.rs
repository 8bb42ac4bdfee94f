//! Words for what went wrong: each names the cause, and what became of the game.

use crate::rules::ShapeError;

/// Storage is blocked or full.
pub const CANNOT_SAVE: &str = "This game cannot be saved: the browser’s storage is blocked or full. You can play on, but a reload will lose your moves.";
/// The save could not be read.
pub const DAMAGED_SAVE: &str =
    "The saved game is damaged and could not be opened. It has been set aside, not deleted.";
/// The save is from a later release.
pub const NEWER_SAVE: &str = "The saved game is from a newer version and could not be opened. It has been set aside, not deleted.";
/// Another tab has been updated and saves in a later format.
pub const NEWER_TAB: &str =
    "A newer version is open in another tab, so this one cannot save. Reload to catch up.";
pub(crate) const OLDER_SAVE: &str =
    "An older version of the game saved here too. Its save has been set aside, not deleted.";
/// The worker failed when asked for a move.
pub const WEAKER_MOVE: &str =
    "The computer’s engine is not responding, so it played a quicker, weaker move.";
/// The worker failed when asked for advice.
pub const NO_ADVICE: &str = "The computer’s engine is not responding, so it cannot give advice. Try again, or reload the page.";
/// A name was cut short.
pub const LONG_NAME: &str = "A name holds up to 24 characters.";
/// Under a shared link.
pub const SEND_LINK: &str =
    "Whoever opens this link sees this game, and can send their move back the same way.";
pub(crate) const SEND_FINISHED: &str = "Whoever opens this link sees this finished game.";
pub(crate) const SEND_COPY: &str =
    "Whoever opens this link gets their own copy of this game, with the computer in it.";
/// The link is on the clipboard.
pub const COPIED: &str = "Link copied.";
/// The clipboard is missing or refused.
pub const COPY_BY_HAND: &str =
    "The browser would not copy it. The link is selected, ready for you to copy.";

/// A link was refused.
pub fn bad_link(cause: &str) -> String {
    format!("That link could not be opened: {cause}. Your game is unchanged.")
}

pub(crate) fn bad_moves(cause: &str) -> String {
    format!("That could not be opened: {cause}. Your game is unchanged.")
}

/// A custom size was refused.
pub fn bad_size(error: ShapeError) -> String {
    let (field, most) = match error {
        ShapeError::Columns(most) => ("Columns", most),
        ShapeError::Rows(most) => ("Rows", most),
        ShapeError::Line(most) => ("Line length", most),
    };
    format!("{field} must be a whole number from 2 to {most}.")
}
