//! Words for a match with a friend.

use super::open_match::Remark;
use super::record::Record;
use crate::app::board::Pieces;
use crate::app::jobs::RelayError;
use crate::app::screen::{Name, Players};
use crate::language::{say, text};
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

pub fn sides(record: &Record, pieces: Pieces) -> String {
    let key = match (record.side, record.state.is_joined) {
        (Mark::X, true) => "match.host",
        (Mark::X, false) => "match.host-alone",
        (Mark::O, _) => "match.guest",
    };
    say(key, &[("mark", &pieces[record.side])])
}

/// The line under a result.
pub fn after_the_end(record: &Record) -> String {
    let has_begun = record.showing < record.state.number;
    let next = text(if has_begun { "match.next-begun" } else { "status.play-again" });
    resignation(record).map_or(next.into(), |resignation| format!("{resignation} {next}"))
}

/// Who resigned the game on screen, if anyone did.
fn resignation(record: &Record) -> Option<&'static str> {
    let is_own = record.shown().0.resigned? == record.side;
    Some(text(if is_own { "match.you-resigned" } else { "match.friend-resigned" }))
}

pub fn remark(remark: Remark, side: Mark, pieces: Pieces) -> String {
    let key = match remark {
        Remark::OwnLink => "match.own-link",
        Remark::OldLink => "match.old-link",
        Remark::TookBack(taker) if taker == side => "match.you-took-back",
        Remark::TookBack(_) => "match.friend-took-back",
        Remark::TooLateToTakeBack => "match.too-late",
        Remark::AskingToResign => "match.resign-question",
    };
    say(key, &[("mark", &pieces[side])])
}
