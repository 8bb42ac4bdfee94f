//! Words for a match with a friend.

use super::play;
use crate::friend::Record;
use crate::rules::Mark;

pub const WHAT_THE_RELAY_SEES: &str = "The relay sees the moves and your IP address.";
pub const NO_RELAY: &str = "This site has no live play, so send links.";
pub const UNREACHABLE: &str = "Not live: the relay is out of reach or busy.";
pub const BUSY: &str = "Not live: too many requests to the relay.";
pub const DAILY_LIMIT: &str = "Not live: the relay’s daily limit is used up.";
pub const REFUSED: &str = "Not live: the relay refused the move.";
pub const NEWER_MATCH: &str =
    "This match needs a newer version of the game. Update it, or reload the page.";
pub const OTHER_BOARD: &str = "it is for another board than its match";
pub const SCORES: &str = "Score of this match";
pub const THIS_MATCH: &str = "Review of this match’s game";
pub const LOOPBACK: &str =
    "This address works only on this computer, so a friend cannot open the link.";
pub const YOUR_TURN_TITLE: &str = "Your turn · Tic-tac-toe";

pub fn name(record: &Record, mark: Mark) -> String {
    match record.names[mark].trim() {
        "" if mark == record.side => play::YOU.into(),
        "" => "Friend".into(),
        given => given.into(),
    }
}

/// What stands on a card in place of the choice of who plays.
pub fn whereabouts(record: &Record, mark: Mark) -> &'static str {
    match mark {
        _ if mark == record.side => "This device",
        _ if record.state.is_joined => "Joined",
        _ => "Invited",
    }
}

pub fn sides(record: &Record) -> String {
    match (record.side, record.state.is_joined) {
        (Mark::X, true) => "You are X. Your friend has joined.".into(),
        (Mark::X, false) => "You are X. Your friend has not joined yet.".into(),
        (Mark::O, _) => "You are O. You have joined your friend’s match.".into(),
    }
}

/// The line under a result.
pub fn after_the_end(record: &Record, resigned: Option<Mark>) -> String {
    let resignation = match resigned {
        Some(loser) if loser == record.side => "You resigned. ",
        Some(_) => "Your friend resigned. ",
        None => "",
    };
    let has_begun = record.showing < record.state.number;
    format!(
        "{resignation}{}",
        if has_begun { "The next game has begun." } else { play::PLAY_AGAIN }
    )
}

pub fn link_help(record: &Record) -> String {
    let side = record.side.other();
    format!("Send this to your friend. Whoever opens it plays {side} in this match.")
}

/// A match in the list of them, such as "Friend · 15×15 · 2–1 · Your turn".
pub fn summary(record: &Record) -> String {
    let (own, other, wins) = (record.side, record.side.other(), record.state.tally().wins);
    let turn = if record.is_awaited() { " · Your turn" } else { "" };
    // The marks keep a right-to-left name from reordering what follows it.
    let (name, size) = (name(record, other), play::size(record.state.shape()));
    format!("\u{2068}{name}\u{2069} · {size} · {}–{}{turn}", wins[own], wins[other])
}

pub fn game_number(record: &Record) -> String {
    format!("Game {}", record.showing)
}
