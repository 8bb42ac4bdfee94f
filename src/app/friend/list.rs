//! The matches that a device remembers. Every change to a match goes through here, to be saved.

use super::error::MatchError;
use super::local_match::LocalMatch;
use super::relay::{is_a_lasting_copy, sent_at};
use super::state::Match;
use crate::app::jobs::RelayMessage;
use crate::rules::Mark;
use crate::series::GameRecord;

const MAX_MATCHES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    all: Vec<LocalMatch>,
    /// The ids of the matches that have changed since they were last saved.
    changed: Vec<String>,
    /// Games that have changed, and are waiting to go into the library.
    played: Vec<GameRecord>,
}

impl Matches {
    pub fn all(&self) -> &[LocalMatch] {
        &self.all
    }

    pub fn find(&self, id: &str) -> Option<&LocalMatch> {
        self.all.iter().find(|local| local.state.id == id)
    }

    /// Whether the list is full. No match is dropped to make room: the player is asked to remove
    /// one.
    pub fn is_full(&self) -> bool {
        self.all.len() >= MAX_MATCHES
    }

    /// Merges a link. A device that knows the match keeps its side, whichever side the link names.
    pub fn take_link(&mut self, state: &Match, side: Mark, now: u64) -> Result<(), MatchError> {
        match self.find(&state.id) {
            Some(local) if !local.state.can_merge(state) => return Err(MatchError::OtherBoard),
            Some(_) => self.change(&state.id, |local| local.merge(state, now)),
            None if self.is_full() => return Err(MatchError::ListFull),
            None => self.keep(LocalMatch::new(state.clone(), side, now)),
        }
        Ok(())
    }

    /// Merges a `state` that came from the relay in this `message`.
    pub fn receive(&mut self, state: &Match, message: &RelayMessage, now: u64) {
        self.change(&state.id, |local| {
            local.merge(state, sent_at(message, now));
            if local.state == *state && is_a_lasting_copy(message, now) {
                local.delivery.has_copy = true;
            } else if local.state == *state {
                local.delivery.is_sent = true;
            }
        });
    }

    pub fn change(&mut self, id: &str, change: impl FnOnce(&mut LocalMatch)) {
        if let Some(mut local) = self.find(id).cloned() {
            change(&mut local);
            self.keep(local);
        }
    }

    /// Adds or replaces a match, and queues it for saving if it has changed.
    pub fn keep(&mut self, local: LocalMatch) {
        let old = self.find(&local.state.id);
        if old != Some(&local) {
            self.played.extend(local.records_since(old));
            self.changed.push(local.state.id.clone());
            self.put(local);
        }
    }

    /// Loads a match from the storage. If this tab's version is further, that is saved instead.
    pub fn adopt(&mut self, stored: LocalMatch) {
        match self.find(&stored.state.id) {
            Some(own) if own.state.is_further_than(&stored.state) && own.state.has_begun() => {
                self.changed.push(stored.state.id);
            }
            _ => self.put(stored),
        }
    }

    /// Merges a match from a file or an older save, and returns whether it brought anything new.
    pub fn import(&mut self, mut theirs: LocalMatch, now: u64) -> bool {
        let own = self.find(&theirs.state.id);
        let is_news = own.is_none_or(|own| theirs.state.is_further_than(&own.state));
        if theirs.moved_at == 0 {
            theirs.moved_at = now;
        }
        match own {
            Some(_) => {
                self.change(&theirs.state.id, |own| own.merge(&theirs.state, theirs.moved_at))
            }
            None => self.keep(theirs),
        }
        is_news
    }

    /// Removes a match and returns it. Its games stay in My games.
    pub fn remove(&mut self, id: &str) -> Option<LocalMatch> {
        let local = self.find(id)?.clone();
        self.forget(id);
        self.changed.push(id.into());
        Some(local)
    }

    /// Puts back a match that [`Self::remove`] returned.
    pub fn restore(&mut self, local: LocalMatch) {
        self.changed.push(local.state.id.clone());
        self.adopt(local);
    }

    /// Drops a match without saving, for when another tab has removed it.
    pub fn forget(&mut self, id: &str) {
        self.all.retain(|local| local.state.id != id);
    }

    pub const fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn take_changes(&mut self) -> Vec<String> {
        self.changed.dedup();
        std::mem::take(&mut self.changed)
    }

    pub fn take_played(&mut self) -> Vec<GameRecord> {
        std::mem::take(&mut self.played)
    }

    fn put(&mut self, local: LocalMatch) {
        self.forget(&local.state.id);
        self.all.push(local);
    }
}
