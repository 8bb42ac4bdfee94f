//! Listening to the match on screen: when to connect, when to look again, and when to give up for a while.

use super::relay::{Purpose, back_off, topic};
use super::state::Match;
use crate::app::jobs::{Job, RelayEvent, Reply};

/// The relay replays its history with no mark at the end, so a silence stands for one.
const REPLAY_MILLIS: u32 = 700;
const OPENING_MILLIS: u32 = 10_000;
/// The relay sends something every 45 s. A dead connection shows only by its silence.
const SILENCE_MILLIS: u32 = 70_000;
/// The public relay stores messages in batches, and for up to 1.5 s a new one is in no replay.
const SECOND_LOOK_MILLIS: u32 = 3_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stream {
    #[default]
    Opening,
    Replaying,
    Live,
    Resting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum SecondLook {
    /// After so many have failed.
    Waiting(u32),
    Asking(u32),
    #[default]
    Done,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Connection {
    stream: Stream,
    second_look: SecondLook,
    connections: u32,
    events: u32,
    failures: u32,
    /// The furthest state that the relay is known to hold.
    holds: Option<Match>,
}

impl Connection {
    pub fn jobs(&self, state: &Match) -> Vec<(Purpose, Job)> {
        let millis = match self.stream {
            Stream::Opening => OPENING_MILLIS,
            Stream::Replaying => REPLAY_MILLIS,
            Stream::Live => SILENCE_MILLIS,
            Stream::Resting => back_off(self.failures),
        };
        let mut jobs = vec![(Purpose::Watchdog(self.events), Job::Wait(millis))];
        if self.stream != Stream::Resting {
            jobs.push((Purpose::Listen(self.connections), Job::Listen(topic(state))));
        }
        jobs.extend(match self.second_look {
            SecondLook::Waiting(failures) => {
                let millis = SECOND_LOOK_MILLIS.max(back_off(2 * failures));
                Some((Purpose::BeforeSecondLook(self.connections), Job::Wait(millis)))
            }
            SecondLook::Asking(_) => {
                Some((Purpose::SecondLook(self.connections), Job::Poll(vec![topic(state)])))
            }
            SecondLook::Done => None,
        });
        jobs
    }

    /// Returns whether all that the relay holds has now been heard, as far as can be told.
    pub fn handle_reply(&mut self, purpose: &Purpose, reply: &Reply) -> bool {
        match (purpose, reply, self.second_look) {
            (Purpose::Listen(_), Reply::Relayed(RelayEvent::Opened), _) => {
                // It may have lost its history since the last connection.
                (self.holds, self.failures, self.second_look) = (None, 0, SecondLook::Waiting(0));
                self.enter(Stream::Replaying);
            }
            (Purpose::Listen(_), Reply::Relayed(_), _) => self.enter(self.stream),
            (Purpose::BeforeSecondLook(_), _, SecondLook::Waiting(failures)) => {
                self.second_look = SecondLook::Asking(failures);
            }
            (Purpose::SecondLook(_), Reply::Refused(_), SecondLook::Asking(failures)) => {
                self.second_look = SecondLook::Waiting(failures + 1);
            }
            (Purpose::SecondLook(_), ..) => {
                self.second_look = SecondLook::Done;
                return true;
            }
            (Purpose::Watchdog(_), ..) if self.stream == Stream::Replaying => {
                self.enter(Stream::Live);
                return true;
            }
            (Purpose::Watchdog(_), ..) if self.stream != Stream::Opening => self.reconnect(),
            _ => {
                (self.failures, self.second_look) = (self.failures + 1, SecondLook::Done);
                self.enter(Stream::Resting);
            }
        }
        false
    }

    pub const fn is_deaf(&self) -> bool {
        self.failures > 0
    }

    pub fn has_looked_twice(&self) -> bool {
        self.second_look == SecondLook::Done
    }

    pub const fn reconnect(&mut self) {
        self.connections += 1;
        self.enter(Stream::Opening);
    }

    /// A match in which nothing has happened is not worth a message.
    pub fn lacks(&self, state: &Match) -> bool {
        state.is_further_than(self.holds.as_ref().unwrap_or(&state.blank()))
    }

    pub fn note_held(&mut self, state: &Match) {
        if self.lacks(state) {
            self.holds = Some(state.clone());
        }
    }

    /// The state has changed by some other way, whose own message may be on its way.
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
