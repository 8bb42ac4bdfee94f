//! Sends this device's moves, and asks after its friends', wherever in the page the player is.

use super::list::Matches;
use super::record::Record;
use super::relay::{Purpose, back_off, topic};
use super::text;
use crate::app::jobs::{Job, RelayError, Reply};

/// A move that has gone unanswered for this long gets a copy that lasts. Quick play needs none.
const UNANSWERED_MILLIS: u32 = 45_000;
const DAILY_LIMIT_MILLIS: u32 = 60_000;

/// A match that this tab has something to send for. Only the tab that made or found it does, so it goes once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Errand {
    id: String,
    is_copy_due: bool,
    failures: u32,
    error: Option<RelayError>,
    is_resting: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Courier {
    errands: Vec<Errand>,
    /// The topics that it is asking about, if it is.
    polled: Vec<String>,
}

impl Courier {
    /// Begins on a match's new state.
    pub fn send(&mut self, id: &str) {
        self.errands.retain(|errand| errand.id != id);
        self.errands.push(Errand { id: id.into(), ..Errand::default() });
    }

    /// The player may not be here when the friend comes, so whatever is unanswered gets its copy now.
    pub fn note_leaving(&mut self) {
        self.errands.iter_mut().for_each(|errand| errand.is_copy_due = true);
    }

    /// Asks once about every match that waits for a friend, but for the one that is `listened_to`.
    pub fn look_round(&mut self, matches: &Matches, listened_to: Option<&str>, now: u64) {
        self.errands.iter_mut().for_each(|errand| errand.is_resting = false);
        if matches.all().iter().any(|record| record.is_recent(now)) {
            let others =
                matches.all().iter().filter(|it| Some(it.state.id.as_str()) != listened_to);
            let waiting =
                others.filter(|it| !it.state.current.is_turn_of(it.side) || it.delivery.is_owed());
            self.polled = waiting.map(|record| topic(&record.state)).collect();
        }
    }

    pub fn jobs(&self, matches: &Matches) -> Vec<(Purpose, Job)> {
        let mut jobs = Vec::new();
        if !self.polled.is_empty() {
            jobs.push((Purpose::Poll, Job::Poll(self.polled.clone())));
        }
        for errand in &self.errands {
            jobs.extend(
                matches.find(&errand.id).into_iter().flat_map(|record| errand.jobs(record)),
            );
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
            Purpose::Send(id) if self.worked(&id, reply) => {
                matches.change(&id, |record| record.delivery.is_sent = true);
            }
            // A relay may refuse to hold a message, and the match then goes on without.
            Purpose::SendCopy(id)
                if *reply == Reply::Refused(RelayError::Refused) || self.worked(&id, reply) =>
            {
                matches.change(&id, |record| record.delivery.has_copy = true);
            }
            Purpose::BeforeResend(id) => {
                self.errand(&id).for_each(|errand| errand.is_resting = false)
            }
            Purpose::BeforeCopy(id, _) => {
                self.errand(&id).for_each(|errand| errand.is_copy_due = true)
            }
            _ => {}
        }
        self.errands
            .retain(|errand| matches.find(&errand.id).is_some_and(|it| it.delivery.is_owed()));
    }

    /// Why the match's latest state could not be sent, if it could not.
    pub fn error(&self, record: &Record) -> Option<RelayError> {
        let errand = self.errands.iter().find(|errand| errand.id == record.state.id)?;
        errand.error.filter(|_| !record.delivery.is_sent)
    }

    pub fn is_sending(&self, id: &str) -> bool {
        self.errands.iter().any(|errand| errand.id == id)
    }

    /// What is still undelivered afterwards is sent, even if the question failed.
    fn handle_poll(&mut self, reply: &Reply, matches: &mut Matches, now: u64) {
        let messages = if let Reply::Polled(messages) = reply { &messages[..] } else { &[] };
        for message in messages {
            if let Ok(Some(state)) = text::read_message(&message.text) {
                matches.receive(&state, message, now);
            }
        }
        for record in matches.all() {
            let (id, was_polled) = (&record.state.id, self.polled.contains(&topic(&record.state)));
            if was_polled && record.delivery.is_owed() && !self.is_sending(id) {
                self.errands.push(Errand {
                    id: id.clone(),
                    is_copy_due: true,
                    ..Errand::default()
                });
            }
        }
        self.polled.clear();
    }

    fn worked(&mut self, id: &str, reply: &Reply) -> bool {
        let Reply::Refused(error) = *reply else { return true };
        for errand in self.errand(id).filter(|errand| !errand.is_resting) {
            (errand.failures, errand.error, errand.is_resting) =
                (errand.failures + 1, Some(error), true);
        }
        false
    }

    fn errand(&mut self, id: &str) -> impl Iterator<Item = &mut Errand> {
        self.errands.iter_mut().filter(move |errand| errand.id == id)
    }
}

impl Errand {
    fn jobs(&self, record: &Record) -> Vec<(Purpose, Job)> {
        let (id, delivery, mut jobs) = (|| self.id.clone(), record.delivery, Vec::new());
        let send = |copy_by| Job::Send {
            topic: topic(&record.state),
            text: text::write(&record.state, None),
            copy_by,
        };
        if self.is_resting && delivery.is_owed() {
            let is_for_the_day = self.error == Some(RelayError::DailyLimit);
            let millis = if is_for_the_day { DAILY_LIMIT_MILLIS } else { back_off(self.failures) };
            return vec![(Purpose::BeforeResend(id()), Job::Wait(millis))];
        }
        if !delivery.is_sent {
            jobs.push((Purpose::Send(id()), send(None)));
        }
        // It does not wait for the first to arrive, as the page may be closing. But once that has failed, it does.
        if delivery.lacks_a_copy() && self.is_copy_due && (delivery.is_sent || self.failures == 0) {
            jobs.push((Purpose::SendCopy(id()), send(Some(record.side))));
        } else if delivery.lacks_a_copy() && delivery.is_sent {
            let progress = record.state.progress_in_the_game();
            jobs.push((Purpose::BeforeCopy(id(), progress), Job::Wait(UNANSWERED_MILLIS)));
        }
        jobs
    }
}
