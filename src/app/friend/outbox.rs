//! The outbox: sends this device's moves and polls for friends' moves, wherever the player is.

use super::list::Matches;
use super::local_match::LocalMatch;
use super::relay::{Purpose, back_off, topic};
use super::text;
use crate::app::jobs::{Job, RelayError, Reply};

/// A move that is unanswered for this long gets a lasting copy. Quick play needs none.
const UNANSWERED_MILLIS: u32 = 45_000;
const DAILY_LIMIT_MILLIS: u32 = 60_000;

/// A match with something still to send. Only the tab that made or found the change sends it, so
/// that it goes out once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct PendingSend {
    id: String,
    is_copy_due: bool,
    failures: u32,
    error: Option<RelayError>,
    is_backing_off: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outbox {
    pending: Vec<PendingSend>,
    /// The topics of the poll under way; empty if there is none.
    polled: Vec<String>,
}

impl Outbox {
    /// Starts sending a match's new state.
    pub fn send(&mut self, id: &str) {
        self.pending.retain(|send| send.id != id);
        self.pending.push(PendingSend { id: id.into(), ..PendingSend::default() });
    }

    /// Sends a lasting copy of every unanswered move now, as the player may not be back for days.
    pub fn note_leaving(&mut self) {
        self.pending.iter_mut().for_each(|send| send.is_copy_due = true);
    }

    /// Polls once for every match that waits for a friend, except the one that is `listened_to`.
    pub fn poll_matches(&mut self, matches: &Matches, listened_to: Option<&str>, now: u64) {
        self.pending.iter_mut().for_each(|send| send.is_backing_off = false);
        if matches.all().iter().any(|local| local.is_recent(now)) {
            let others =
                matches.all().iter().filter(|local| Some(local.state.id.as_str()) != listened_to);
            let waiting = others.filter(|local| {
                !local.state.current.is_turn_of(local.side) || local.delivery.is_owed()
            });
            self.polled = waiting.map(|local| topic(&local.state)).collect();
        }
    }

    pub fn jobs(&self, matches: &Matches) -> Vec<(Purpose, Job)> {
        let mut jobs = Vec::new();
        if !self.polled.is_empty() {
            jobs.push((Purpose::Poll, Job::Poll(self.polled.clone())));
        }
        for send in &self.pending {
            jobs.extend(matches.find(&send.id).into_iter().flat_map(|local| send.jobs(local)));
        }
        jobs
    }

    pub fn handle_reply(
        &mut self,
        purpose: Purpose,
        reply: &Reply,
        matches: &mut Matches,
        now: u64,
    ) {
        match purpose {
            Purpose::Poll => self.handle_poll(reply, matches, now),
            Purpose::Send(id) if self.note_send_result(&id, reply) => {
                matches.change(&id, |local| local.delivery.is_sent = true);
            }
            // A relay may refuse to hold a lasting copy. The match then goes on without one.
            Purpose::SendCopy(id)
                if *reply == Reply::Refused(RelayError::Refused)
                    || self.note_send_result(&id, reply) =>
            {
                matches.change(&id, |local| local.delivery.has_copy = true);
            }
            Purpose::BeforeResend(id) => {
                self.pending_for(&id).for_each(|send| send.is_backing_off = false)
            }
            Purpose::BeforeCopy(id, _) => {
                self.pending_for(&id).for_each(|send| send.is_copy_due = true)
            }
            _ => {}
        }
        self.pending.retain(|send| matches.find(&send.id).is_some_and(|it| it.delivery.is_owed()));
    }

    /// Why the match's latest state could not be sent, if sending has failed.
    pub fn error(&self, local: &LocalMatch) -> Option<RelayError> {
        let send = self.pending.iter().find(|send| send.id == local.state.id)?;
        send.error.filter(|_| !local.delivery.is_sent)
    }

    pub fn is_sending(&self, id: &str) -> bool {
        self.pending.iter().any(|send| send.id == id)
    }

    /// Merges the polled states, then sends whatever is still undelivered, even if the poll failed.
    fn handle_poll(&mut self, reply: &Reply, matches: &mut Matches, now: u64) {
        let messages = if let Reply::Polled(messages) = reply { &messages[..] } else { &[] };
        for message in messages {
            if let Ok(Some(state)) = text::read_message(&message.text) {
                matches.receive(&state, message, now);
            }
        }
        for local in matches.all() {
            let (id, was_polled) = (&local.state.id, self.polled.contains(&topic(&local.state)));
            if was_polled && local.delivery.is_owed() && !self.is_sending(id) {
                self.pending.push(PendingSend {
                    id: id.clone(),
                    is_copy_due: true,
                    ..PendingSend::default()
                });
            }
        }
        self.polled.clear();
    }

    /// Returns whether a send succeeded. After a failure, the match backs off.
    fn note_send_result(&mut self, id: &str, reply: &Reply) -> bool {
        let Reply::Refused(error) = *reply else { return true };
        for send in self.pending_for(id).filter(|send| !send.is_backing_off) {
            (send.failures, send.error, send.is_backing_off) =
                (send.failures + 1, Some(error), true);
        }
        false
    }

    fn pending_for(&mut self, id: &str) -> impl Iterator<Item = &mut PendingSend> {
        self.pending.iter_mut().filter(move |send| send.id == id)
    }
}

impl PendingSend {
    fn jobs(&self, local: &LocalMatch) -> Vec<(Purpose, Job)> {
        let (id, delivery, mut jobs) = (|| self.id.clone(), local.delivery, Vec::new());
        let send = |copy_by| Job::Send {
            topic: topic(&local.state),
            text: text::write(&local.state, None),
            copy_by,
        };
        if self.is_backing_off && delivery.is_owed() {
            let is_for_the_day = self.error == Some(RelayError::DailyLimit);
            let millis = if is_for_the_day { DAILY_LIMIT_MILLIS } else { back_off(self.failures) };
            return vec![(Purpose::BeforeResend(id()), Job::Wait(millis))];
        }
        if !delivery.is_sent {
            jobs.push((Purpose::Send(id()), send(None)));
        }
        // The page may be closing, so the copy goes out together with the message, unless that has
        // failed.
        if delivery.lacks_a_copy() && self.is_copy_due && (delivery.is_sent || self.failures == 0) {
            jobs.push((Purpose::SendCopy(id()), send(Some(local.side))));
        } else if delivery.lacks_a_copy() && delivery.is_sent {
            let progress = local.state.progress_in_the_game();
            jobs.push((Purpose::BeforeCopy(id(), progress), Job::Wait(UNANSWERED_MILLIS)));
        }
        jobs
    }
}
