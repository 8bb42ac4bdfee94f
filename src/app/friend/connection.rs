//! The subscription to the match on screen: when to connect, when to poll, and when to back off.

use super::relay::{Purpose, back_off, channel};
use super::state::Match;
use crate::app::jobs::{Job, RelayEvent, Reply};

/// The relay does not mark the end of its replayed history, so this much silence counts as the end.
const REPLAY_MILLIS: u32 = 700;
const OPENING_MILLIS: u32 = 10_000;
/// A connection this long silent is dead: the relay sends a keepalive every 45 s.
const SILENCE_MILLIS: u32 = 70_000;
/// The delay before one extra poll after connecting. The public relay stores messages in batches,
/// so for up to 1.5 s a new message is missing from its replay.
const CATCH_UP_POLL_MILLIS: u32 = 3_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stream {
    #[default]
    Opening,
    Replaying,
    Live,
    BackingOff,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum CatchUpPoll {
    /// Waiting to poll, after this many failed polls.
    Waiting(u32),
    Asking(u32),
    #[default]
    Done,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Connection {
    stream: Stream,
    catch_up_poll: CatchUpPoll,
    /// Counts connections and events, so that each gets new jobs with new purposes.
    connections: u32,
    events: u32,
    failures: u32,
    /// All that the relay is known to hold.
    on_relay: Option<Match>,
}

impl Connection {
    pub fn jobs(&self, state: &Match) -> Vec<(Purpose, Job)> {
        let millis = match self.stream {
            Stream::Opening => OPENING_MILLIS,
            Stream::Replaying => REPLAY_MILLIS,
            Stream::Live => SILENCE_MILLIS,
            Stream::BackingOff => back_off(self.failures),
        };
        let mut jobs = vec![(Purpose::Watchdog(self.events), Job::Wait(millis))];
        if self.stream != Stream::BackingOff {
            jobs.push((Purpose::Listen(self.connections), Job::Listen(channel(state))));
        }
        jobs.extend(match self.catch_up_poll {
            CatchUpPoll::Waiting(failures) => {
                let millis = CATCH_UP_POLL_MILLIS.max(back_off(2 * failures * failures));
                Some((Purpose::BeforeCatchUpPoll(self.connections), Job::Wait(millis)))
            }
            CatchUpPoll::Asking(_) => {
                Some((Purpose::CatchUpPoll(self.connections), Job::Poll(vec![channel(state)])))
            }
            CatchUpPoll::Done => None,
        });
        jobs
    }

    /// Handles a reply, and returns whether everything on the relay now seems to have been
    /// received.
    pub fn handle_reply(&mut self, purpose: &Purpose, reply: &Reply) -> bool {
        match (purpose, reply, self.catch_up_poll) {
            (Purpose::Listen(_), Reply::Relayed(RelayEvent::Opened), _) => {
                // The relay may have lost its history since the last connection.
                (self.on_relay, self.failures, self.catch_up_poll) =
                    (None, 0, CatchUpPoll::Waiting(0));
                self.enter(Stream::Replaying);
            }
            (Purpose::Listen(_), Reply::Relayed(_), _) => self.enter(self.stream),
            (Purpose::BeforeCatchUpPoll(_), _, CatchUpPoll::Waiting(failures)) => {
                self.catch_up_poll = CatchUpPoll::Asking(failures);
            }
            (Purpose::CatchUpPoll(_), Reply::Refused(_), CatchUpPoll::Asking(failures)) => {
                self.catch_up_poll = CatchUpPoll::Waiting(failures + 1);
            }
            (Purpose::CatchUpPoll(_), ..) => {
                self.catch_up_poll = CatchUpPoll::Done;
                return true;
            }
            (Purpose::Watchdog(_), ..) if self.stream == Stream::Replaying => {
                self.enter(Stream::Live);
                return true;
            }
            (Purpose::Watchdog(_), ..) if self.stream != Stream::Opening => self.reconnect(),
            _ => {
                (self.failures, self.catch_up_poll) = (self.failures + 1, CatchUpPoll::Done);
                self.enter(Stream::BackingOff);
            }
        }
        false
    }

    pub const fn is_failing(&self) -> bool {
        self.failures > 0
    }

    pub fn is_live(&self) -> bool {
        self.stream == Stream::Live
    }

    /// Connects at once, if the connection is waiting after a failure.
    pub fn hurry(&mut self) {
        if self.stream == Stream::BackingOff {
            self.reconnect();
        }
    }

    pub fn has_caught_up(&self) -> bool {
        self.catch_up_poll == CatchUpPoll::Done
    }

    pub const fn reconnect(&mut self) {
        self.connections += 1;
        self.enter(Stream::Opening);
    }

    /// Whether the relay lacks `state`. A match in which nothing has happened needs no message.
    pub fn lacks(&self, state: &Match) -> bool {
        state.has_news_for(self.on_relay.as_ref().unwrap_or(&state.blank()))
    }

    pub fn note_held(&mut self, state: &Match) {
        self.on_relay = Some(self.on_relay.as_ref().unwrap_or(&state.blank()).merged_with(state));
    }

    /// Waits for the relay again after the state changed by a link or another tab, because the
    /// message that carries the change may be about to arrive.
    pub fn listen_a_little_longer(&mut self) {
        if self.stream == Stream::Live {
            self.enter(Stream::Replaying);
        }
    }

    const fn enter(&mut self, stream: Stream) {
        self.stream = stream;
        self.events += 1;
    }
}
