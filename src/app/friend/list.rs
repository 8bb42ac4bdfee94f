//! The matches that a device remembers. Every change to one goes through here, to be saved.

use super::error::MatchError;
use super::record::Record;
use super::relay::{is_a_lasting_copy, sent_at};
use super::state::Match;
use crate::app::jobs::RelayMessage;
use crate::app::screen::PlayedGame;
use crate::rules::Mark;

const MOST_MATCHES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    all: Vec<Record>,
    /// The ids of those that are yet to be saved.
    changed: Vec<String>,
    /// Games that have ended or been left, and are yet to be kept.
    played: Vec<PlayedGame>,
}

impl Matches {
    pub fn all(&self) -> &[Record] {
        &self.all
    }

    pub fn find(&self, id: &str) -> Option<&Record> {
        self.all.iter().find(|record| record.state.id == id)
    }

    /// No match is dropped to make room. The player is asked to remove one.
    pub fn is_full(&self) -> bool {
        self.all.len() >= MOST_MATCHES
    }

    /// Takes in a link. A device that knows the match keeps its side, whichever the link names.
    pub fn take_link(&mut self, state: &Match, side: Mark, now: u64) -> Result<(), MatchError> {
        match self.find(&state.id) {
            Some(record) if !record.state.can_merge(state) => return Err(MatchError::OtherBoard),
            Some(_) => self.change(&state.id, |record| record.merge(state, now)),
            None if self.is_full() => return Err(MatchError::ListFull),
            None => self.keep(Record::new(state.clone(), side, now)),
        }
        Ok(())
    }

    /// Takes in a `state` that the relay holds, as this `message`.
    pub fn receive(&mut self, state: &Match, message: &RelayMessage, now: u64) {
        self.change(&state.id, |record| {
            record.merge(state, sent_at(message, now));
            if record.state == *state && is_a_lasting_copy(message, now) {
                record.delivery.has_copy = true;
            } else if record.state == *state {
                record.delivery.is_sent = true;
            }
        });
    }

    pub fn change(&mut self, id: &str, change: impl FnOnce(&mut Record)) {
        if let Some(mut record) = self.find(id).cloned() {
            change(&mut record);
            self.keep(record);
        }
    }

    pub fn keep(&mut self, record: Record) {
        let old = self.find(&record.state.id);
        if old != Some(&record) {
            let ended: Vec<_> = record.ended_since(old).collect();
            self.played.extend(ended);
            self.changed.push(record.state.id.clone());
            self.put(record);
        }
    }

    /// Takes a match as it is stored. If this tab has seen further, that is stored in turn.
    pub fn adopt(&mut self, stored: Record) {
        match self.find(&stored.state.id) {
            Some(own) if own.state.is_further_than(&stored.state) && own.state.has_begun() => {
                self.changed.push(stored.state.id);
            }
            _ => self.put(stored),
        }
    }

    /// Merges a match from a file or an older release, and says whether it brought anything.
    pub fn import(&mut self, mut theirs: Record, now: u64) -> bool {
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

    /// Takes a match out, and returns it. A game that was under way in it is kept.
    pub fn remove(&mut self, id: &str) -> Option<Record> {
        let record = self.find(id)?.clone();
        self.note_left(&record);
        self.forget(id);
        self.changed.push(id.into());
        Some(record)
    }

    /// Undoes that.
    pub fn restore(&mut self, record: Record) {
        self.changed.push(record.state.id.clone());
        self.adopt(record);
    }

    /// For one that another tab has removed.
    pub fn forget(&mut self, id: &str) {
        self.all.retain(|record| record.state.id != id);
    }

    /// The player has gone from a match, perhaps in the middle of a game.
    pub fn note_left(&mut self, record: &Record) {
        self.played.extend(record.unfinished());
    }

    pub fn take_changes(&mut self) -> Vec<String> {
        self.changed.dedup();
        std::mem::take(&mut self.changed)
    }

    pub fn take_played(&mut self) -> Vec<PlayedGame> {
        std::mem::take(&mut self.played)
    }

    fn put(&mut self, record: Record) {
        self.forget(&record.state.id);
        self.all.push(record);
    }
}
