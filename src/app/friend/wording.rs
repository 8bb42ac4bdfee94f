//! Words for a match with a friend.

use super::local_match::LocalMatch;
use super::open_match::MatchRemark;
use crate::app::board::Pieces;
use crate::app::jobs::RelayError;
use crate::app::screen::{Name, Side};
use crate::language::{say, text};
use crate::rules::Mark;

/// A side's name in a sentence. The player's own name is for the friend, so here they are "you".
pub fn name(local: &LocalMatch, mark: Mark) -> Name {
    if mark == local.side {
        return Name::You;
    }
    Side::of_a_match(local.side, &local.shown_names())[mark].name.clone()
}

pub fn relay_error(error: RelayError) -> &'static str {
    text(match error {
        RelayError::NoRelay => "match.no-relay",
        RelayError::Unreachable => "match.unreachable",
        RelayError::Busy(_) => "match.busy",
        RelayError::DailyLimit => "match.daily-limit",
        RelayError::Refused => "match.refused",
    })
}

pub fn sides(local: &LocalMatch, pieces: Pieces) -> String {
    let key = match (local.side, local.state.is_joined) {
        (Mark::X, true) => "match.host",
        (Mark::X, false) => "match.host-alone",
        (Mark::O, _) => "match.guest",
    };
    say(key, &[("mark", &pieces[local.side])])
}

/// The line under a result.
pub fn after_the_end(local: &LocalMatch) -> String {
    let next = (local.showing < local.state.number).then(|| text("match.next-begun"));
    resignation(local).into_iter().chain(next).collect::<Vec<_>>().join(" ")
}

/// Who resigned the game on screen, if anyone did.
fn resignation(local: &LocalMatch) -> Option<&'static str> {
    let is_own = local.shown().0.resigned()? == local.side;
    Some(text(if is_own { "match.you-resigned" } else { "match.friend-resigned" }))
}

pub fn remark(remark: MatchRemark, side: Mark, pieces: Pieces) -> String {
    let key = match remark {
        MatchRemark::OwnLink => "match.own-link",
        MatchRemark::OldLink => "match.old-link",
        MatchRemark::TookBack(taker) if taker == side => "match.you-took-back",
        MatchRemark::TookBack(_) => "match.friend-took-back",
        MatchRemark::TooLateToTakeBack => "match.too-late",
        MatchRemark::AnswerDropped => "match.their-answer-lost",
        MatchRemark::AskingToResign => "match.resign-question",
    };
    say(key, &[("mark", &pieces[side])])
}
