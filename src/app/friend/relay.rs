//! What the subscription and the outbox share: a match's channel, job purposes, and back-off times.

use super::state::Match;
use crate::app::jobs::{Channel, LASTING_SECONDS, RelayMessage};

/// The public relay bans an address for hours once it has refused 500 requests in 30 minutes.
const LONGEST_BACK_OFF_MILLIS: u32 = 600_000;
/// The most by which this device's clock is expected to differ from the relay's.
const CLOCK_SLACK_SECONDS: u64 = 3_600;

/// What a job is for. A number tells a job from the previous one of its kind; a text is a match's
/// id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Listen(u32),
    /// The timeout for the next event on the connection.
    Watchdog(u32),
    BeforeCatchUpPoll(u32),
    CatchUpPoll(u32),

    /// The single poll for all the matches.
    Poll,
    BeforePoll,
    BeforeRetry(u32),
    /// The wait in case more follows. The number is that of the outbox's latest change.
    BeforeSend(String, u32),
    Send(String),
    /// The wait for the friend's answer. The number is the game's progress, so each move waits
    /// anew.
    BeforeCopy(String, u64),
    SendCopy(String),
}

impl Purpose {
    pub const fn is_for_listening(&self) -> bool {
        matches!(
            self,
            Self::Listen(_) | Self::Watchdog(_) | Self::BeforeCatchUpPoll(_) | Self::CatchUpPoll(_)
        )
    }
}

pub fn channel(state: &Match) -> Channel {
    Channel { id: state.id.clone(), is_sealed: state.is_sealed }
}

/// The wait after this many failures: one second, doubled for each further failure, up to a limit.
pub fn back_off(failures: u32) -> u32 {
    (500 << failures.min(11)).min(LONGEST_BACK_OFF_MILLIS)
}

/// Whether a message is a lasting copy, which the relay dates in the future, at its delivery time.
pub const fn is_a_lasting_copy(message: &RelayMessage, now: u64) -> bool {
    message.time > now + CLOCK_SLACK_SECONDS
}

pub fn sent_at(message: &RelayMessage, now: u64) -> u64 {
    let held_for = if is_a_lasting_copy(message, now) { LASTING_SECONDS } else { 0 };
    message.time.saturating_sub(held_for).min(now)
}
