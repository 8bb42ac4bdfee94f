//! A match while it is on screen.

use super::jobs::{Job, RelayEvent, Reply, Trouble};
use super::notices::Notice;
use super::relay::Relay;
use crate::formats::match_text::{self, Fault};
use crate::friend::{Match, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub record: Record,
    /// `None` on a site that was built without one.
    relay: Option<Relay>,
}

impl Visit {
    pub fn new(record: Record, has_relay: bool) -> Self {
        Self { record, relay: has_relay.then(Relay::default) }
    }

    pub fn jobs(&self) -> Vec<Job> {
        self.relay.as_ref().map_or(Vec::new(), |relay| relay.jobs(&self.record.state))
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.relay
            .as_ref()
            .map_or(Some(Trouble::NoRelay), |relay| relay.trouble(&self.record.state))
    }

    /// Makes a move or resigns, for this device's side.
    pub fn act(&mut self, act: impl FnOnce(&mut Record)) {
        act(&mut self.record);
        self.relay.iter_mut().for_each(Relay::note_own_move);
    }

    /// Takes in the state from a link or another tab.
    pub fn merge(&mut self, state: &Match) {
        self.record.merge(state);
        self.relay.iter_mut().for_each(Relay::note_other_news);
    }

    /// A device that slept, or changed its network, may have lost the connection unawares.
    pub fn wake(&mut self) {
        self.relay.iter_mut().for_each(Relay::reconnect);
    }

    pub fn hear(&mut self, job: &Job, reply: &Reply) -> Option<Notice> {
        let relay = self.relay.as_mut()?;
        relay.hear(job, reply, &self.record.state);
        let Reply::Relayed(RelayEvent::Message(text)) = reply else { return None };
        match match_text::read_message(text) {
            Ok(Some(state)) if self.record.is_same_match(&state) => {
                self.record.merge(&state);
                relay.note_held(&state, &self.record.state);
                None
            }
            Err(Fault::Newer) => Some(Notice::NewerMatch),
            _ => None,
        }
    }
}
