//! Words for a match with a friend.

use super::headline::Name;
use super::play;
use crate::friend::Record;
use crate::language::text;
use crate::rules::Mark;

pub fn name(record: &Record, mark: Mark) -> Name {
    Name::given(&record.names[mark]).unwrap_or_else(|| match mark == record.side {
        true => Name::You,
        false => Name::Usual(text("name.friend").into()),
    })
}

/// What stands on a card in place of the choice of who plays.
pub fn whereabouts(record: &Record, mark: Mark) -> &'static str {
    text(match mark {
        _ if mark == record.side => "match.here",
        _ if record.state.is_joined => "match.joined",
        _ => "match.invited",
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
    let (name, size) = (name(record, other), play::size(record.state.shape()));
    let summary = format!("\u{2068}{name}\u{2069} · {size} · {}–{}", wins[own], wins[other]);
    if record.is_awaited() { format!("{summary} · {}", text("status.your-turn")) } else { summary }
}
