//! The outbox: sends this device's moves and polls for friends' moves, wherever the player is. After
//! any failure it makes one request at a time, ever more seldom, until one succeeds.

use super::list::Matches;
use super::local_match::LocalMatch;
use super::relay::{Purpose, back_off, channel, is_a_lasting_copy};
use super::text;
use crate::app::jobs::{Channel, Job, RelayError, RelayMessage, Reply};

/// A move that is unanswered for this long gets a lasting copy. Quick play needs none.
const UNANSWERED_MILLIS: u32 = 45_000;
const UNHURRIED_MILLIS: u32 = 3_000;
/// The relay allows an address one request every 5 s, so six devices can poll this often.
pub const POLL_MILLIS: u32 = 30_000;
const DAILY_LIMIT_SECONDS: u32 = 60;
const LONGEST_RETRY_SECONDS: u32 = 3_600;
/// A message that is older than this, and that a poll lacks, is not just waiting in the relay's batch.
const SETTLED_SECONDS: u64 = 60;

/// How soon a change must reach the relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// After a short wait, as the next change may make it needless.
    Soon,
    Now,
    /// With its lasting copy, as the friend is not there to get it.
    NowAndLasting,
}

/// A match with something still to send. Only the tab that made or found the change sends it, so
/// that it goes out once.
#[derive(Clone, Debug, PartialEq, Eq)]
struct PendingSend {
    id: String,
    urgency: Urgency,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outbox {
    pending: Vec<PendingSend>,
    changes: u32,
    /// The channels of the poll under way; empty if there is none.
    polled: Vec<Channel>,
    /// Whether that poll also looks for what the relay has lost.
    is_poll_thorough: bool,
    failures: u32,
    error: Option<RelayError>,
    is_backing_off: bool,
}

impl Outbox {
    /// Starts sending a match's new state.
    pub fn send(&mut self, id: &str, urgency: Urgency) {
        self.pending.retain(|send| send.id != id);
        self.pending.insert(0, PendingSend { id: id.into(), urgency });
        self.changes += 1;
    }

    /// Ends any wait after a failure: the player has acted, or the relay has been heard from.
    pub const fn hurry(&mut self) {
        self.is_backing_off = false;
    }

    /// Sends a lasting copy of every unanswered move now, as the player may not be back for days.
    pub fn note_leaving(&mut self) {
        self.pending.iter_mut().for_each(|send| send.urgency = Urgency::NowAndLasting);
    }

    /// Polls at once for every match, except the one that is `listened_to`.
    pub fn poll_matches(&mut self, matches: &Matches, listened_to: Option<&str>, now: u64) {
        self.hurry();
        (self.polled, self.is_poll_thorough) = (channels(matches, listened_to, now), true);
    }

    /// The jobs that should be running. While the match on screen `awaits_its_connection`, only the
    /// connection tries again. If the page `keeps_watch`, it polls from time to time.
    pub fn jobs(
        &self,
        matches: &Matches,
        awaits_its_connection: bool,
        keeps_watch: bool,
    ) -> Vec<(Purpose, Job)> {
        let mut jobs = Vec::new();
        if !self.polled.is_empty() {
            jobs.push((Purpose::Poll, Job::Poll(self.polled.clone())));
        }
        for send in &self.pending {
            jobs.extend(
                matches.find(&send.id).into_iter().flat_map(|local| send.jobs(local, self.changes)),
            );
        }
        if keeps_watch && self.polled.is_empty() && !awaits_its_connection {
            jobs.push((Purpose::BeforePoll, Job::Wait(POLL_MILLIS)));
        }
        if self.is_backing_off {
            let is_needed = !jobs.is_empty() && !awaits_its_connection;
            return Vec::from_iter(
                is_needed
                    .then(|| (Purpose::BeforeRetry(self.failures), Job::Wait(self.retry_millis()))),
            );
        }
        let mut requests = 0;
        jobs.retain(|(_, job)| {
            requests += usize::from(!matches!(job, Job::Wait(_)));
            self.failures == 0 || requests <= 1
        });
        jobs
    }

    fn retry_millis(&self) -> u32 {
        let least_seconds = match self.error {
            Some(RelayError::DailyLimit) => DAILY_LIMIT_SECONDS,
            Some(RelayError::Busy(seconds)) => seconds.min(LONGEST_RETRY_SECONDS),
            _ => 0,
        };
        back_off(self.failures).max(1_000 * least_seconds)
    }

    pub fn handle_reply(
        &mut self,
        purpose: Purpose,
        reply: &Reply,
        matches: &mut Matches,
        listened_to: Option<&str>,
        now: u64,
    ) {
        match (&purpose, reply) {
            // A relay may refuse to hold a lasting copy. The match then goes on without one.
            (Purpose::SendCopy(id), Reply::Done | Reply::Refused(RelayError::Refused)) => {
                matches.change(id, |local| local.delivery.has_copy = true);
            }
            (Purpose::Send(id), Reply::Done) => {
                matches.change(id, |local| local.delivery.is_sent = true)
            }
            (_, Reply::Refused(error)) => {
                (self.failures, self.error, self.is_backing_off) =
                    (self.failures + 1, Some(*error), true);
            }
            (Purpose::BeforeRetry(_), _) => self.hurry(),
            (Purpose::BeforePoll, _) => {
                (self.polled, self.is_poll_thorough) = (channels(matches, listened_to, now), false)
            }
            (Purpose::BeforeSend(id, _), _) => self.make_urgent(id, Urgency::Now),
            (Purpose::BeforeCopy(id, _), _) => self.make_urgent(id, Urgency::NowAndLasting),
            _ => {}
        }
        if purpose == Purpose::Poll {
            self.handle_poll(reply, matches, now);
        }
        self.pending.retain(|send| matches.find(&send.id).is_some_and(|it| it.delivery.is_owed()));
        // A relay may answer polls and still refuse messages, as at its daily limit.
        let has_worked = match purpose {
            Purpose::Send(_) | Purpose::SendCopy(_) => *reply == Reply::Done,
            _ => matches!(reply, Reply::Polled(_)) && self.pending.is_empty(),
        };
        if has_worked {
            (self.failures, self.error, self.is_backing_off) = (0, None, false);
        }
    }

    /// Why the match's latest state could not be sent, if sending has failed.
    pub fn error(&self, local: &LocalMatch) -> Option<RelayError> {
        self.error.filter(|_| !local.delivery.is_sent && self.is_sending(&local.state.id))
    }

    pub fn is_sending(&self, id: &str) -> bool {
        self.pending.iter().any(|send| send.id == id)
    }

    /// Merges the polled states, then sends whatever is still undelivered, even if the poll failed.
    fn handle_poll(&mut self, reply: &Reply, matches: &mut Matches, now: u64) {
        let messages = if let Reply::Polled(messages) = reply { &messages[..] } else { &[] };
        let read = |message: &RelayMessage| {
            Some((text::read_message(&message.text).ok()??, message.clone()))
        };
        let states: Vec<_> = messages.iter().filter_map(read).collect();
        states.iter().for_each(|(state, message)| matches.receive(state, message, now));
        for Channel { id, .. } in
            std::mem::take(&mut self.polled).into_iter().filter(|_| self.is_poll_thorough)
        {
            matches.change(&id, |local| {
                // The relay forgets, so an act that has not been answered is renewed at each visit.
                let may_be_gone = local.delivery.is_own
                    && local.is_recent(now)
                    && now > local.moved_at + SETTLED_SECONDS;
                if may_be_gone && matches!(reply, Reply::Polled(_)) {
                    let mut held = states
                        .iter()
                        .filter(|(state, _)| state.id == id && !local.state.has_news_for(state));
                    local.delivery.is_sent = held.clone().next().is_some();
                    local.delivery.has_copy =
                        held.any(|(_, message)| is_a_lasting_copy(message, now));
                }
            });
            if matches.find(&id).is_some_and(|local| local.delivery.is_owed())
                && !self.is_sending(&id)
            {
                self.pending.push(PendingSend { id, urgency: Urgency::NowAndLasting });
            }
        }
    }

    fn make_urgent(&mut self, id: &str, urgency: Urgency) {
        self.pending
            .iter_mut()
            .filter(|send| send.id == id)
            .for_each(|send| send.urgency = urgency);
    }
}

/// The channels to poll. There are none unless some match has had a move lately.
pub fn channels(matches: &Matches, listened_to: Option<&str>, now: u64) -> Vec<Channel> {
    let is_any_recent = matches.all().iter().any(|local| local.is_recent(now));
    let others =
        matches.all().iter().filter(|local| is_any_recent && Some(&*local.state.id) != listened_to);
    others.map(|local| channel(&local.state)).collect()
}

impl PendingSend {
    fn jobs(&self, local: &LocalMatch, changes: u32) -> Vec<(Purpose, Job)> {
        let (id, delivery, mut jobs) = (|| self.id.clone(), local.delivery, Vec::new());
        let send = |copy_by| Job::Send {
            channel: channel(&local.state),
            text: text::write(&local.state, None),
            copy_by,
        };
        if self.urgency == Urgency::Soon {
            return vec![(Purpose::BeforeSend(id(), changes), Job::Wait(UNHURRIED_MILLIS))];
        }
        if !delivery.is_sent {
            jobs.push((Purpose::Send(id()), send(None)));
        }
        // The page may close at any instant, so a copy that is due does not wait for the message.
        if delivery.lacks_a_copy() && self.urgency == Urgency::NowAndLasting {
            jobs.push((Purpose::SendCopy(id()), send(Some(local.side))));
        } else if delivery.lacks_a_copy() && delivery.is_sent {
            let progress = local.state.progress_in_the_game();
            jobs.push((Purpose::BeforeCopy(id(), progress), Job::Wait(UNANSWERED_MILLIS)));
        }
        jobs
    }
}
