//! Keeping a match live through the relay: when to listen, when to send, when to try again.

use super::state::Match;
use super::text;
use crate::app::jobs::{Job, RelayError, RelayEvent, Reply};

/// The relay replays its history with no mark at the end, so a silence stands for one.
const REPLAY_MILLIS: u32 = 700;
const OPENING_MILLIS: u32 = 10_000;
/// The relay sends something every 45 s. A dead connection shows only by its silence.
const SILENCE_MILLIS: u32 = 70_000;
const LONGEST_BACK_OFF_MILLIS: u32 = 15_000;
const DAILY_LIMIT_MILLIS: u32 = 60_000;

/// What a job is for. A number tells it from the last of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Listen(u32),
    /// The wait for whatever should come next on the connection.
    Watchdog(u32),
    Send,
    BeforeResend,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stream {
    #[default]
    Opening,
    Replaying,
    Live,
    Resting,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Relay {
    stream: Stream,
    connections: u32,
    events: u32,
    /// The furthest state that the relay is known to hold.
    holds: Option<Match>,
    /// A move made here is sent at once. Anything else waits to see whether the relay has it.
    has_own_news: bool,
    listening_failures: u32,
    sending_failures: u32,
    sending_error: Option<RelayError>,
    is_resting_from_sending: bool,
}

impl Relay {
    pub fn jobs(&self, state: &Match) -> Vec<(Purpose, Job)> {
        let topic = format!("tictactoe-{}", state.id);
        let millis = match self.stream {
            Stream::Opening => OPENING_MILLIS,
            Stream::Replaying => REPLAY_MILLIS,
            Stream::Live => SILENCE_MILLIS,
            Stream::Resting => back_off(self.listening_failures),
        };
        let mut jobs = vec![(Purpose::Watchdog(self.events), Job::Wait(millis))];
        if self.stream != Stream::Resting {
            jobs.push((Purpose::Listen(self.connections), Job::Listen(topic.clone())));
        }
        if self.lacks(state) && self.is_resting_from_sending {
            let is_for_the_day = self.sending_error == Some(RelayError::DailyLimit);
            let millis =
                if is_for_the_day { DAILY_LIMIT_MILLIS } else { back_off(self.sending_failures) };
            jobs.push((Purpose::BeforeResend, Job::Wait(millis)));
        } else if self.lacks(state) && (self.has_own_news || self.stream == Stream::Live) {
            jobs.push((Purpose::Send, Job::Send { topic, text: text::write(state, None) }));
        }
        jobs
    }

    /// A match in which nothing has happened is not worth a message.
    fn lacks(&self, state: &Match) -> bool {
        let blank = Match::new(state.id.clone(), state.shape());
        state.is_further_than(self.holds.as_ref().unwrap_or(&blank))
    }

    /// Why the match is not live, if it is not.
    pub fn error(&self, state: &Match) -> Option<RelayError> {
        let is_deaf = self.listening_failures > 0;
        self.sending_error
            .filter(|_| self.lacks(state))
            .or(is_deaf.then_some(RelayError::Unreachable))
    }

    /// Takes the reply to one of its jobs, which were for `state`.
    pub fn handle_reply(&mut self, purpose: Purpose, reply: &Reply, state: &Match) {
        match (purpose, reply) {
            (Purpose::Send, Reply::Refused(error)) => {
                self.sending_failures += 1;
                (self.sending_error, self.is_resting_from_sending) = (Some(*error), true);
            }
            (Purpose::Send, _) => self.note_held(state, state),
            (Purpose::BeforeResend, _) => self.is_resting_from_sending = false,
            (Purpose::Listen(_), Reply::Relayed(RelayEvent::Opened)) => {
                // It may have lost its history since the last connection.
                (self.holds, self.listening_failures) = (None, 0);
                self.is_resting_from_sending = false;
                self.enter(Stream::Replaying);
            }
            (Purpose::Listen(_), Reply::Relayed(_)) => self.enter(self.stream),
            (Purpose::Watchdog(_), _) if self.stream == Stream::Replaying => {
                self.enter(Stream::Live)
            }
            (Purpose::Watchdog(_), _) if self.stream != Stream::Opening => self.reconnect(),
            (Purpose::Listen(_) | Purpose::Watchdog(_), _) => {
                self.listening_failures += 1;
                self.enter(Stream::Resting);
            }
        }
    }

    fn enter(&mut self, stream: Stream) {
        self.stream = stream;
        self.events += 1;
    }

    pub fn reconnect(&mut self) {
        self.connections += 1;
        self.enter(Stream::Opening);
    }

    /// The relay holds `held`, while this device is at `state`.
    pub fn note_held(&mut self, held: &Match, state: &Match) {
        if self.lacks(held) {
            self.holds = Some(held.clone());
        }
        if !self.lacks(state) {
            (self.has_own_news, self.is_resting_from_sending) = (false, false);
            (self.sending_failures, self.sending_error) = (0, None);
        }
    }

    pub const fn note_own_move(&mut self) {
        (self.has_own_news, self.is_resting_from_sending) = (true, false);
    }

    /// The state came from a link or another tab, whose own message may be on its way.
    pub fn note_other_news(&mut self) {
        if self.stream == Stream::Live {
            self.enter(Stream::Replaying);
        }
    }
}

/// One second, doubled for each further failure.
fn back_off(failures: u32) -> u32 {
    (500 << failures.min(5)).min(LONGEST_BACK_OFF_MILLIS)
}
