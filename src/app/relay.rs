//! Keeping a match live through the relay: when to listen, when to send, when to try again.

use super::jobs::{Delay, Job, RelayEvent, Reply, Trouble};
use crate::formats::match_text;
use crate::friend::Match;

/// The relay replays its history with no mark at the end, so a silence stands for one.
const REPLAY_MILLIS: u32 = 700;
const OPENING_MILLIS: u32 = 10_000;
/// The relay sends something every 45 s. A dead connection shows only by its silence.
const SILENCE_MILLIS: u32 = 70_000;
const LONGEST_BACK_OFF_MILLIS: u32 = 15_000;
const DAILY_LIMIT_MILLIS: u32 = 60_000;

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
    /// These two counts tell one job from the last of its kind.
    connections: u32,
    events: u32,
    /// The furthest state that the relay is known to hold.
    holds: Option<Match>,
    /// A move made here is sent at once. Anything else waits to see whether the relay has it.
    has_own_news: bool,
    listening_failures: u32,
    sending_failures: u32,
    sending_trouble: Option<Trouble>,
    is_resting_from_sending: bool,
}

impl Relay {
    pub fn jobs(&self, state: &Match) -> Vec<Job> {
        let topic = format!("tictactoe-{}", state.id);
        let millis = match self.stream {
            Stream::Opening => OPENING_MILLIS,
            Stream::Replaying => REPLAY_MILLIS,
            Stream::Live => SILENCE_MILLIS,
            Stream::Resting => back_off(self.listening_failures),
        };
        let mut jobs = vec![Job::Wait(Delay::Stream(self.events), millis)];
        if self.stream != Stream::Resting {
            jobs.push(Job::Listen(topic.clone(), self.connections));
        }
        if self.lacks(state) && self.is_resting_from_sending {
            let is_for_the_day = self.sending_trouble == Some(Trouble::DailyLimit);
            let millis =
                if is_for_the_day { DAILY_LIMIT_MILLIS } else { back_off(self.sending_failures) };
            jobs.push(Job::Wait(Delay::Resend, millis));
        } else if self.lacks(state) && (self.has_own_news || self.stream == Stream::Live) {
            jobs.push(Job::Send(topic, match_text::write(state, None)));
        }
        jobs
    }

    /// A match in which nothing has happened is not worth a message.
    fn lacks(&self, state: &Match) -> bool {
        let blank = Match::new(state.id.clone(), state.shape());
        state.is_further_than(self.holds.as_ref().unwrap_or(&blank))
    }

    /// Why the match is not live, if it is not.
    pub fn trouble(&self, state: &Match) -> Option<Trouble> {
        let is_deaf = self.listening_failures > 0;
        self.sending_trouble
            .filter(|_| self.lacks(state))
            .or(is_deaf.then_some(Trouble::Unreachable))
    }

    /// Takes the reply to one of its jobs, which were for `state`.
    pub fn hear(&mut self, job: &Job, reply: &Reply, state: &Match) {
        match (job, reply) {
            (Job::Send(..), Reply::Refused(trouble)) => {
                self.sending_failures += 1;
                (self.sending_trouble, self.is_resting_from_sending) = (Some(*trouble), true);
            }
            (Job::Send(..), _) => self.note_held(state, state),
            (Job::Wait(Delay::Resend, _), _) => self.is_resting_from_sending = false,
            (_, Reply::Relayed(RelayEvent::Opened)) => {
                // It may have lost its history since the last connection.
                (self.holds, self.listening_failures) = (None, 0);
                self.is_resting_from_sending = false;
                self.enter(Stream::Replaying);
            }
            (_, Reply::Relayed(_)) => self.enter(self.stream),
            (Job::Wait(..), _) if self.stream == Stream::Replaying => self.enter(Stream::Live),
            (Job::Wait(..), _) if self.stream != Stream::Opening => self.reconnect(),
            _ => {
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
            (self.sending_failures, self.sending_trouble) = (0, None);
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
