//! The matches that a device remembers. Every change to a match goes through here, to be saved.

use super::error::MatchError;
use super::local_match::LocalMatch;
use super::relay::{is_a_lasting_copy, sent_at};
use super::state::Match;
use crate::app::jobs::RelayMessage;
use crate::rules::Mark;
use crate::series::GameRecord;

/// Of the matches that were removed, this many can be had back.
const MOST_REMOVED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    all: Vec<LocalMatch>,
    removed: Vec<LocalMatch>,
    /// The ids of those that this tab has removed, the latest last.
    just_removed: Vec<String>,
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

    /// A match as it is saved, whether or not it has been removed.
    pub fn stored(&self, id: &str) -> Option<&LocalMatch> {
        self.all.iter().chain(&self.removed).find(|local| local.state.id == id)
    }

    /// Merges a link. A device that knows the match keeps its side, whichever side the link names.
    pub fn take_link(&mut self, state: &Match, side: Mark, now: u64) -> Result<(), MatchError> {
        self.restore(&state.id);
        match self.find(&state.id) {
            Some(local) if !local.state.can_merge(state) => return Err(MatchError::OtherBoard),
            Some(_) => self.change(&state.id, |local| local.merge(state, now)),
            None => self.keep(LocalMatch {
                is_side_assumed: true,
                ..LocalMatch::new(state.clone(), side, now)
            }),
        }
        Ok(())
    }

    /// Merges a `state` that came from the relay in this `message`.
    pub fn receive(&mut self, state: &Match, message: &RelayMessage, now: u64) {
        self.change(&state.id, |local| {
            local.merge(state, sent_at(message, now));
            let is_held = local.state.can_merge(state) && !local.state.has_news_for(state);
            if is_held && is_a_lasting_copy(message, now) {
                local.delivery.has_copy = true;
            } else if is_held {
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
        let old = self.stored(&local.state.id);
        if old != Some(&local) {
            self.played.extend(local.records_since(old));
            self.changed.push(local.state.id.clone());
            self.put(local);
        }
    }

    /// Loads a match from the storage. If this tab's version is further, that is saved instead.
    pub fn adopt(&mut self, stored: LocalMatch) {
        match self.find(&stored.state.id) {
            Some(own) if own.state.is_further_than(&stored.state) && !stored.is_removed => {
                self.changed.push(stored.state.id);
            }
            _ => self.put(stored),
        }
    }

    /// Merges a match from a file or an older save, and returns whether it brought anything new. The
    /// file's side replaces one that was only assumed.
    pub fn import(&mut self, mut theirs: LocalMatch, now: u64) -> bool {
        self.restore(&theirs.state.id);
        let own = self.find(&theirs.state.id);
        let is_news = own.is_none_or(|own| theirs.state.has_news_for(&own.state));
        let corrects_the_side =
            own.is_some_and(|own| own.is_side_assumed && own.side != theirs.side);
        if theirs.moved_at == 0 {
            theirs.moved_at = now;
        }
        // The file has the match's games already.
        let known_games = self.played.len();
        match own {
            Some(_) => {
                self.change(&theirs.state.id, |own| own.merge(&theirs.state, theirs.moved_at))
            }
            None => self.keep(theirs.clone()),
        }
        self.played.truncate(known_games);
        if corrects_the_side && !theirs.is_side_assumed {
            self.change(&theirs.state.id, |own| {
                own.change_side();
                own.names = theirs.names;
            });
        }
        is_news || corrects_the_side
    }

    /// Takes a match out of the list. Its games stay in My games.
    pub fn remove(&mut self, id: &str) -> Option<()> {
        self.keep(LocalMatch { is_removed: true, ..self.find(id)?.clone() });
        self.just_removed.push(id.into());
        if self.removed.len() > MOST_REMOVED {
            let oldest = self.removed.iter().min_by_key(|local| local.moved_at)?.state.id.clone();
            self.forget(&oldest);
            self.changed.push(oldest);
        }
        Some(())
    }

    /// The id of the match that `Undo remove` would bring back.
    pub fn last_removed(&self) -> Option<&String> {
        self.just_removed.iter().rfind(|id| self.stored(id).is_some_and(|local| local.is_removed))
    }

    /// Puts a match back in the list, if it was removed.
    pub fn restore(&mut self, id: &str) {
        if let Some(local) = self.stored(id) {
            self.keep(LocalMatch { is_removed: false, ..local.clone() });
        }
    }

    /// Drops a match without saving, for when another tab has dropped it.
    pub fn forget(&mut self, id: &str) {
        self.all.retain(|local| local.state.id != id);
        self.removed.retain(|local| local.state.id != id);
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
        if local.is_removed { &mut self.removed } else { &mut self.all }.push(local);
    }
}
