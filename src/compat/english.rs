//! Words that release 1.0 offered in a form that the page has no use for, mostly as English constants.

use crate::app::play::wording;
use crate::app::screen::Name;
use crate::language::say;
use crate::rules::{Mark, Outcome};
use crate::series::{Overlay, Phase, Player, Series};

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
/// The link is on the clipboard.
pub const COPIED: &str = "Link copied.";
/// The clipboard is missing or refused.
pub const COPY_BY_HAND: &str =
    "The browser would not copy it. The link is selected, ready for you to copy.";
/// While the engine looks for a hint.
pub const SEEKING_HINT: &str = "Looking for a good move…";
/// The legend for line sums, when all are shown.
pub const SUMS_LEGEND: &str = "Each line’s sum: O adds 1, X takes 1 away.";
/// The legend for priorities.
pub const PRIORITIES_LEGEND: &str = "Classic’s ratings: it plays the highest.";

/// An overlay's name.
pub const fn overlay(overlay: Overlay) -> &'static str {
    match overlay {
        Overlay::Nothing => "Nothing",
        Overlay::LineSums => "Line sums",
        Overlay::Priorities => "Priorities",
        Overlay::Outcomes => "Outcomes",
    }
}

/// The turn or the result, as a name (perhaps empty) and the words after it.
/// They are kept apart so that a right-to-left name cannot reorder the rest.
pub fn status(series: &Series) -> (String, &'static str) {
    let (name, words) = match series.phase() {
        Phase::Turn(mark, Player::Human) => (wording::name(series, mark), " to move"),
        Phase::Turn(mark, _) => (wording::name(series, mark), " is thinking…"),
        Phase::Pausing(Outcome::Won(mark)) | Phase::Over(Outcome::Won(mark)) => {
            (wording::winner(series, mark), " wins!")
        }
        Phase::Pausing(Outcome::Draw) | Phase::Over(Outcome::Draw) => {
            return (String::new(), "Draw");
        }
    };
    match (&name, words) {
        (Name::You, " to move") => (String::new(), "Your turn"),
        (Name::You, " wins!") => (name.to_string(), " win!"),
        _ => (name.to_string(), words),
    }
}

/// What a side is called.
pub fn name(series: &Series, mark: Mark) -> String {
    wording::name(series, mark).to_string()
}

/// A link was refused.
pub fn bad_link(cause: &str) -> String {
    say("alert.bad-link", &[("cause", &cause)])
}
