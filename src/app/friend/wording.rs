//! Words for a match with a friend.

use super::record::Record;
use crate::app::board::wording::size;
use crate::app::jobs::RelayError;
use crate::app::screen::{Name, Players};
use crate::language::text;
use crate::rules::Mark;

pub fn name(record: &Record, mark: Mark) -> Name {
    players(record).sides[mark].name.clone()
}

pub fn players(record: &Record) -> Players {
    let mut players = record.opponents().players(&record.names, record.shown().1);
    if !record.state.is_joined {
        players.sides[record.side.other()].played_by = "match.invited";
    }
    players
}

pub fn relay_error(error: RelayError) -> &'static str {
    text(match error {
        RelayError::NoRelay => "match.no-relay",
        RelayError::Unreachable => "match.unreachable",
        RelayError::Busy => "match.busy",
        RelayError::DailyLimit => "match.daily-limit",
        RelayError::Refused => "match.refused",
    })
}

pub fn sides(record: &Record) -> &'static str {
    text(match (record.side, record.state.is_joined) {
        (Mark::X, true) => "match.host",
        (Mark::X, false) => "match.host-alone",
        (Mark::O, _) => "match.guest",
    })
}

/// The line under a result.
pub fn after_the_end(record: &Record, resigned: Option<Mark>) -> String {
    let has_begun = record.showing < record.state.number;
    let next = text(if has_begun { "match.next-begun" } else { "status.play-again" });
    let resignation = match resigned {
        Some(loser) if loser == record.side => "match.you-resigned",
        Some(_) => "match.friend-resigned",
        None => return next.into(),
    };
    format!("{} {next}", text(resignation))
}

/// A match in the list of them, such as "Friend · 15×15 · 2–1 · Your turn".
pub fn summary(record: &Record) -> String {
    let (own, other, wins) = (record.side, record.side.other(), record.state.tally().wins);
    // The marks keep a right-to-left name from reordering what follows it.
    let (name, size) = (name(record, other), size(record.state.shape()));
    let summary = format!("\u{2068}{name}\u{2069} · {size} · {}–{}", wins[own], wins[other]);
    if record.is_awaited() { format!("{summary} · {}", text("status.your-turn")) } else { summary }
}
