//! Changes on their way into the database. None is let go of until the database has confirmed it.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::app::jobs::{Job, Reply};
use crate::app::storage::{Change, GameLine, Merged, Reader, VERSION, Writer};

/// The start of the name of an entry that holds one unconfirmed change.
pub const ENTRY: &str = "game:";
/// The most changes in one transaction. More would hold up the page while they are checked.
const BATCH: usize = 250;
/// How long to wait before trying again to store what the browser has refused.
pub const RETRY_MILLIS: u32 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Played,
    Imported,
    Reviewed,
    Retry,
}

/// How far an import has got, and what it has brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportCounts {
    pub done: usize,
    pub total: usize,
    pub added: usize,
    pub updated: usize,
    pub reviews: usize,
    /// Games that the rules refuse, which only a forged file can have.
    pub illegal: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    /// What the player has played or deleted. Each change also has an entry of its own in the save,
    /// so that it survives the page's closing, and no other tab can write over it.
    played: Vec<Change>,
    /// What a file or an older save has brought: first the games, and then the reviews.
    imported: VecDeque<Change>,
    /// Reviews can be made again, so these are tried only once.
    reviewed: Vec<Change>,
    running: Option<(Purpose, Job)>,
    unsaved: Vec<(String, Option<String>)>,
    pub counts: ImportCounts,
    /// Whether the last attempt to store a game failed.
    pub is_failing: bool,
}

impl Library {
    /// Queues the keeping or deleting of a game, in place of any earlier change to that game.
    pub fn change(&mut self, change: Change) {
        let Some(game) = change.game() else {
            return self.reviewed.push(change);
        };
        let is_outdated = |old: &Change| match old {
            Change::Keep(old) if old.key.0 == game.key.0 => {
                !change.apply(&old.text).0.contains(&*old.text)
            }
            Change::Delete(old) => old.key == game.key,
            _ => false,
        };
        self.imported.retain(|old| matches!(change, Change::Keep(_)) || !is_outdated(old));
        let outdated = self.played.extract_if(.., |old| is_outdated(old));
        self.unsaved.extend(outdated.filter_map(|old| Some((entry_name(&old)?, None))));
        self.unsaved.extend(entry(&change).map(|(name, text)| (name, Some(text))));
        self.played.retain(|old| *old != change);
        self.played.push(change);
    }

    /// Takes on an unconfirmed change that the last visit, or another tab, has left in the save.
    pub fn adopt(&mut self, change: Change) {
        entry_name(&change).inspect(|name| self.forget(name));
        self.played.push(change);
    }

    /// Drops the change whose entry another tab has removed, because that tab has stored it.
    pub fn forget(&mut self, name: &str) {
        self.played.retain(|change| entry_name(change).is_none_or(|own| own != name));
    }

    pub fn import(&mut self, games: Vec<GameLine>, reviews: Vec<String>) {
        if !self.is_importing() {
            self.counts = ImportCounts::default();
        }
        self.counts.total += games.len();
        let old_reviews = self.imported.split_off(self.imported.partition_point(is_a_game));
        self.imported.extend(games.into_iter().map(Change::Keep));
        self.imported
            .extend(old_reviews.into_iter().chain(reviews.into_iter().map(Change::KeepReview)));
    }

    pub fn is_importing(&self) -> bool {
        !self.imported.is_empty()
    }

    /// The changes that the database lacks, in the order in which they apply.
    pub fn unconfirmed(&self) -> impl Iterator<Item = &Change> {
        self.imported.iter().chain(&self.played).chain(&self.reviewed)
    }

    /// Chooses the next transaction, if none is under way.
    pub fn prepare(&mut self) {
        if self.running.is_some() {
            return;
        }
        let (purpose, batch): (_, Arc<[_]>) = if !self.played.is_empty() {
            (Purpose::Played, self.played.iter().take(BATCH).cloned().collect())
        } else if let Some(batch) = self.next_of_the_import() {
            (Purpose::Imported, batch)
        } else {
            self.is_failing = false;
            (Purpose::Reviewed, self.reviewed.iter().cloned().collect())
        };
        self.running = (!batch.is_empty()).then_some((purpose, Job::Store(batch)));
    }

    /// The import's next games or, after those, reviews. Each game is replayed first, as the file
    /// may come from anywhere.
    fn next_of_the_import(&mut self) -> Option<Arc<[Change]>> {
        let mut batch = Vec::new();
        while let Some(change) = self.imported.get(batch.len()).filter(|_| batch.len() < BATCH) {
            match change {
                Change::Keep(game) if game.record().is_none() => {
                    self.imported.remove(batch.len());
                    (self.counts.illegal, self.counts.done) =
                        (self.counts.illegal + 1, self.counts.done + 1);
                }
                _ if batch.first().is_some_and(is_a_game) && !is_a_game(change) => break,
                _ => batch.push(change.clone()),
            }
        }
        (!batch.is_empty()).then(|| batch.into())
    }

    pub fn job(&self) -> Option<(Purpose, Job)> {
        self.running.clone()
    }

    /// Takes a reply, and returns whether the list of games may have changed.
    pub fn handle_reply(&mut self, reply: &Reply) -> bool {
        let Some((purpose, Job::Store(batch))) = self.running.take() else { return false };
        let merged = match reply {
            Reply::Stored(merged) => merged.clone(),
            _ if !batch.iter().any(is_a_game) => vec![Merged::Unchanged; batch.len()],
            _ => {
                self.running = Some((Purpose::Retry, Job::Wait(RETRY_MILLIS)));
                return !std::mem::replace(&mut self.is_failing, true);
            }
        };
        for (change, merged) in batch.iter().zip(merged) {
            self.confirm(purpose, change, merged);
        }
        purpose == Purpose::Played || purpose == Purpose::Imported && !self.is_importing()
    }

    fn confirm(&mut self, purpose: Purpose, change: &Change, merged: Merged) {
        match purpose {
            Purpose::Played => {
                // A change that has been replaced meanwhile has left its entry to the newer one.
                for stored in self.played.extract_if(.., |waiting| waiting == change) {
                    self.unsaved.extend(entry_name(&stored).map(|name| (name, None)));
                }
            }
            Purpose::Imported => {
                let index = self.imported.iter().position(|waiting| waiting == change);
                index.map(|index| self.imported.remove(index));
                let counts = &mut self.counts;
                counts.done += usize::from(is_a_game(change));
                match merged {
                    Merged::Unchanged => {}
                    _ if !is_a_game(change) => counts.reviews += 1,
                    Merged::Added => counts.added += 1,
                    Merged::Updated => counts.updated += 1,
                }
            }
            Purpose::Reviewed | Purpose::Retry => self.reviewed.retain(|waiting| waiting != change),
        }
    }

    /// The entries of the save that have changed since the last call, each with its new text.
    pub fn take_unsaved(&mut self) -> Vec<(String, Option<String>)> {
        std::mem::take(&mut self.unsaved)
    }
}

const fn is_a_game(change: &Change) -> bool {
    change.game().is_some()
}

fn entry_name(change: &Change) -> Option<String> {
    change.game().map(|game| format!("{ENTRY}{:x}-{:x}", game.key.0, game.key.1))
}

/// The name and text of a change's entry in the save. A review has none.
pub fn entry(change: &Change) -> Option<(String, String)> {
    let (key, game) = match change {
        Change::Keep(game) => ("keep", game),
        Change::Delete(game) => ("delete", game),
        Change::KeepReview(_) | Change::DeleteReview(_) => return None,
    };
    let mut writer = Writer::new(VERSION);
    writer.line(key, &game.text);
    Some((entry_name(change)?, writer.finish()))
}

pub fn read_entry(reader: &mut Reader) -> Option<Change> {
    let kept = reader.all("keep", GameLine::read).pop().map(Change::Keep);
    kept.or(reader.all("delete", GameLine::read).pop().map(Change::Delete))
}
