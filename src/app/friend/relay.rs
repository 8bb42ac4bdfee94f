//! What listening and sending share: a match's topic, the purposes of jobs, and how long to wait.

use super::state::Match;
use crate::app::jobs::{LASTING_SECONDS, RelayMessage};

const LONGEST_BACK_OFF_MILLIS: u32 = 15_000;
/// Two clocks may differ by this much.
const CLOCK_SLACK_SECONDS: u64 = 3_600;

/// What a job is for. A number tells it from the last of its kind, and a text is a match's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Listen(u32),
    /// The wait for whatever should come next on the connection.
    Watchdog(u32),
    BeforeSecondLook(u32),
    SecondLook(u32),

    /// The one question about all the matches that wait for a friend.
    Poll,
    Send(String),
    BeforeResend(String),
    /// The wait for an answer to the move that was made at this moment.
    BeforeCopy(String, u64),
    SendCopy(String),
}

impl Purpose {
    pub const fn is_for_listening(&self) -> bool {
        matches!(
            self,
            Self::Listen(_) | Self::Watchdog(_) | Self::BeforeSecondLook(_) | Self::SecondLook(_)
        )
    }
}

pub fn topic(state: &Match) -> String {
    format!("tictactoe-{}", state.id)
}

/// One second, doubled for each further failure.
pub fn back_off(failures: u32) -> u32 {
    (500 << failures.min(5)).min(LONGEST_BACK_OFF_MILLIS)
}

/// The relay dates a lasting copy by when it will deliver it.
pub const fn is_a_lasting_copy(message: &RelayMessage, now: u64) -> bool {
    message.time > now + CLOCK_SLACK_SECONDS
}

pub fn sent_at(message: &RelayMessage, now: u64) -> u64 {
    let held_for = if is_a_lasting_copy(message, now) { LASTING_SECONDS } else { 0 };
    message.time.saturating_sub(held_for).min(now)
}
