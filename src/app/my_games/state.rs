//! Pending changes to the stored games, and the list while it is open.

use super::archive::{Archive, ENTRY};
use super::archived_game::{ArchivedGame, GameKey};
use super::file::FileError;
use crate::app::jobs::{Job, Reply};
use crate::app::screen::PlayedGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Continues an unfinished game, and reviews a finished one.
    Open(GameKey),
    Review(GameKey),
    Delete(GameKey),
    UndoDelete,
    Export,
    FileRead(Result<String, FileError>),
    /// Another tab has saved something.
    Refresh,
}

pub enum Action {
    Continue(PlayedGame),
    Review(PlayedGame),
    /// The game was deleted, and the list offers to undo that.
    Deleted(PlayedGame),
    /// Save everything as a file, with this text for the games.
    Export(String),
    Import(Result<String, FileError>),
    /// A damaged line has been set aside.
    SetAside,
    /// A later release has stored the games.
    NeedsUpdate,
}

/// What an import brought that was not there before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub games: usize,
    pub matches: usize,
    pub puzzles: usize,
    /// Whether scores, ranks, names or the game on the board changed.
    pub has_progress: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ArchiveChange {
    Keep(ArchivedGame),
    Delete(GameKey),
}

/// The list, while it is open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameListing {
    /// The games, newest first, once they have been read.
    pub entries: Option<Vec<ArchivedGame>>,
    /// Deleted games that can still be brought back, the latest last.
    pub deleted: Vec<ArchivedGame>,
    pub added: Option<Added>,
    is_stale: bool,
    is_importing: bool,
    is_exporting: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MyGames {
    changes: Vec<ArchiveChange>,
    pub(super) listing: Option<GameListing>,
    unsaved: Option<String>,
}

impl MyGames {
    pub fn keep(&mut self, entries: impl IntoIterator<Item = ArchivedGame>) {
        self.changes.extend(entries.into_iter().map(ArchiveChange::Keep));
    }

    pub fn set_open(&mut self, is_open: bool) {
        self.listing = is_open.then(|| GameListing { is_stale: true, ..GameListing::default() });
    }

    /// Records what an import brought besides games. Games are counted when the list is read again.
    pub const fn note_import(&mut self, added: Added) {
        if let Some(listing) = &mut self.listing {
            (listing.added, listing.is_importing, listing.is_stale) = (Some(added), true, true);
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        let listing = self.listing.as_mut()?;
        match message {
            Message::Open(key) => {
                let played = listing.find(key)?.played.clone();
                let is_over = played.outcome.is_some();
                return Some(if is_over {
                    Action::Review(played)
                } else {
                    Action::Continue(played)
                });
            }
            Message::Review(key) => return Some(Action::Review(listing.find(key)?.played.clone())),
            Message::Delete(key) => {
                let entry = listing.find(key)?.clone();
                listing.deleted.push(entry.clone());
                self.changes.push(ArchiveChange::Delete(key));
                return Some(Action::Deleted(entry.played));
            }
            Message::UndoDelete => self.changes.push(ArchiveChange::Keep(listing.deleted.pop()?)),
            Message::Export => (listing.is_exporting, listing.is_stale) = (true, true),
            Message::FileRead(file) => {
                listing.added = None;
                return Some(Action::Import(file));
            }
            Message::Refresh => listing.is_stale = true,
        }
        None
    }

    /// Reads the stored games before each change, so that another tab's changes are not
    /// overwritten.
    pub fn job(&self) -> Option<Job> {
        let is_stale = self.listing.as_ref().is_some_and(|listing| listing.is_stale);
        (is_stale || !self.changes.is_empty()).then_some(Job::Read(ENTRY))
    }

    pub fn handle_reply(&mut self, reply: &Reply) -> Option<Action> {
        let changes = std::mem::take(&mut self.changes);
        let stored = if let Reply::Fetched(text) = reply { Archive::read(text) } else { None };
        let Some(mut archive) = stored else {
            self.listing.iter_mut().for_each(|listing| listing.show(Vec::new()));
            return Some(Action::NeedsUpdate);
        };
        for change in &changes {
            match change {
                ArchiveChange::Keep(entry) => archive.keep(entry),
                ArchiveChange::Delete(key) => archive.delete(*key),
            }
        }
        self.listing.iter_mut().for_each(|listing| listing.show(archive.entries()));
        if !changes.is_empty() || archive.has_new_damage {
            self.unsaved = Some(archive.write());
        }
        if self.listing.as_mut().is_some_and(|listing| std::mem::take(&mut listing.is_exporting)) {
            return Some(Action::Export(archive.write()));
        }
        archive.has_new_damage.then_some(Action::SetAside)
    }

    /// Returns the text to store, if it has changed since the last call.
    pub const fn take_change(&mut self) -> Option<String> {
        self.unsaved.take()
    }
}

impl GameListing {
    pub fn find(&self, key: GameKey) -> Option<&ArchivedGame> {
        self.entries.iter().flatten().find(|entry| entry.key == key)
    }

    fn show(&mut self, entries: Vec<ArchivedGame>) {
        if std::mem::take(&mut self.is_importing) {
            let games = entries.iter().filter(|entry| self.find(entry.key).is_none()).count();
            self.added = self.added.map(|added| Added { games, ..added });
        }
        (self.entries, self.is_stale) = (Some(entries), false);
    }
}
