//! Keeps the storage in step with this tab and other tabs, and destroys nothing.
//!
//! Each version of the save has its own keys. An older save is removed only once everything that
//! was migrated from it has been stored.

use super::parts::{self, LoadedParts, SaveStatus};
use crate::app::message::{Message, StorageEvent};
use crate::app::my_games;
use crate::app::notices::Notice;
use crate::app::storage::{Storage, Unavailable, Unreadable};

/// The endings of the keys of versions 2 and 1, each with the text that a release left there after
/// migrating the save. That text holds no games.
const OLD_KEYS: [(&str, &str); 2] = [(":2", "version 3\n"), ("", "version 2\n")];
/// Extra characters to free when the storage is full, so that the next few moves fit too.
const SPARE_ROOM: usize = 200;

/// A change that has not been written yet. One that the storage refuses is retried at each flush.
#[derive(Clone)]
struct Unwritten {
    name: String,
    text: Option<String>,
    /// The entry's text when the change was made. If another tab has written since, that tab wins.
    over: Option<String>,
}

#[derive(Clone)]
pub struct StorageSync<S> {
    pub storage: S,
    /// The prefix of every key. It includes the page's folder, so copies on one site do not mix.
    folder_key: String,
    /// Each key's text as this tab last read or wrote it. Any other text is another tab's.
    known: Vec<(String, String)>,
    unwritten: Vec<Unwritten>,
    /// Keys whose text could be neither read nor set aside, and so must stay.
    untouchable: Vec<String>,
    has_met_a_newer_tab: bool,
    has_loaded: bool,
    saving: SaveStatus,
}

impl<S: Storage> StorageSync<S> {
    pub fn new(storage: S, folder: &str) -> Self {
        Self {
            storage,
            folder_key: format!("tictactoe:{folder}"),
            known: Vec::new(),
            unwritten: Vec::new(),
            untouchable: Vec::new(),
            has_met_a_newer_tab: false,
            has_loaded: false,
            saving: SaveStatus::Everything,
        }
    }

    /// The messages that tell the model of everything stored since this tab last looked.
    /// Call [`Self::flush`] once the model has had them.
    pub fn load_all(&mut self) -> Vec<Message> {
        let (prefix, mut keys) = (self.key(""), self.storage.keys());
        let gone = self.known.iter().map(|(key, _)| key).filter(|key| !keys.contains(key));
        keys.extend(gone.cloned().collect::<Vec<_>>());
        let names = keys.iter().filter_map(|key| key.strip_prefix(&prefix));
        let mut messages: Vec<_> = names
            .filter(|&name| name != my_games::ENTRY)
            .flat_map(|name| self.load(name))
            .collect();
        let mut is_the_first_save = !keys.contains(&self.key(parts::PLAY));
        for (suffix, leftover) in OLD_KEYS {
            let key = format!("{}{suffix}", self.folder_key);
            let Some(text) = self.changed(&key).flatten().filter(|text| text != leftover) else {
                continue;
            };
            if let Some(opened) = self.checked(&key, &text, parts::read_old(&text), &mut messages) {
                messages.push(StorageEvent::Migrated { opened, is_the_first_save }.into());
                is_the_first_save = false;
            }
        }
        self.has_loaded = true;
        messages
    }

    /// The messages that tell the model of one entry, if it has changed since this tab last looked.
    pub fn load(&mut self, name: &str) -> Vec<Message> {
        let (key, mut messages) = (self.key(name), Vec::new());
        let text = match self.changed(&key) {
            Some(Some(text)) => text,
            Some(None) => return vec![StorageEvent::Removed(name.into()).into()],
            None => return messages,
        };
        let opened = self.checked(&key, &text, parts::read(name, &text), &mut messages);
        let is_whole = opened.as_ref().is_some_and(|opened| opened.is_whole);
        let part = opened.and_then(|mut opened| opened.parts.pop());
        if !is_whole {
            self.save(name.into(), part.as_ref().map(|part| part.entry().1));
        }
        let by_another_tab = self.has_loaded;
        messages.extend(part.map(|part| StorageEvent::Loaded { part, by_another_tab }.into()));
        messages
    }

    /// The text of an entry that is not loaded with the rest, or nothing.
    pub fn read(&self, name: &str) -> String {
        let stored = self.storage.get(&self.key(name));
        let unwritten =
            self.unwritten.iter().find(|change| change.name == name && change.over == stored);
        unwritten.map_or(stored, |change| change.text.clone()).unwrap_or_default()
    }

    /// Notes what an entry should hold. `None` removes it.
    pub fn save(&mut self, name: String, text: Option<String>) {
        self.unwritten.retain(|change| change.name != name);
        self.unwritten.push(Unwritten { over: self.storage.get(&self.key(&name)), name, text });
    }

    /// Writes every change that fits, with the game in play before My games. Returns messages
    /// about anything that could not be saved.
    pub fn flush(&mut self) -> Vec<Message> {
        let mut messages = Vec::new();
        let (old_games, in_play): (Vec<_>, Vec<_>) = std::mem::take(&mut self.unwritten)
            .into_iter()
            .partition(|change| change.name == my_games::ENTRY);
        for change in in_play.into_iter().chain(old_games) {
            if self.write(&change, &mut messages).is_err() {
                self.unwritten.push(change);
            }
        }
        // An older save stays until everything that was migrated from it has been written.
        let saving = match self.unwritten.first().map(|first| first.name == my_games::ENTRY) {
            None if self.remove_old_saves().is_ok() => SaveStatus::Everything,
            Some(true) => SaveStatus::AllButMyGames,
            None | Some(false) => SaveStatus::Failing,
        };
        // The alert about a newer tab already says that nothing is saved.
        if std::mem::replace(&mut self.saving, saving) != saving && !self.has_met_a_newer_tab {
            messages.push(StorageEvent::Saved(saving).into());
        }
        messages
    }

    fn key(&self, name: &str) -> String {
        format!("{}:3:{name}", self.folder_key)
    }

    /// The key's present text, if that differs from what this tab last read or wrote.
    fn changed(&mut self, key: &str) -> Option<Option<String>> {
        let text = self.storage.get(key);
        if text.as_deref() == self.known_text(key) {
            return None;
        }
        self.untouchable.retain(|untouchable| untouchable != key);
        self.note_known(key, text.as_deref());
        Some(text)
    }

    fn known_text(&self, key: &str) -> Option<&str> {
        Some(&self.known.iter().find(|(known, _)| known == key)?.1)
    }

    fn note_known(&mut self, key: &str, text: Option<&str>) {
        self.known.retain(|(known, _)| known != key);
        self.known.extend(text.map(|text| (key.into(), text.into())));
    }

    /// Returns the usable parts of a text that has been `read`. A damaged text is also set aside.
    fn checked(
        &mut self,
        key: &str,
        text: &str,
        read: Result<LoadedParts, Unreadable>,
        messages: &mut Vec<Message>,
    ) -> Option<LoadedParts> {
        let notice = match &read {
            Ok(opened) if opened.is_whole => return read.ok(),
            // Setting the text aside would make the two tabs undo each other's saves for ever.
            Err(Unreadable::Newer) if self.has_loaded => {
                self.has_met_a_newer_tab = true;
                messages.push(Message::Notify(Notice::NewerTab));
                return None;
            }
            Err(Unreadable::Newer) => Notice::NewerSave,
            Ok(_) | Err(Unreadable::Damaged) => Notice::DamagedSave,
        };
        messages.push(Message::Notify(notice));
        if self.set_aside(text).is_err() {
            self.untouchable.push(key.into());
        }
        read.ok()
    }

    fn set_aside(&self, text: &str) -> Result<(), Unavailable> {
        let mut keys = (1..).map(|number| format!("{}:set-aside:{number}", self.folder_key));
        let free = keys.find(|key| self.storage.get(key).is_none_or(|earlier| earlier == text));
        self.storage.set(&free.ok_or(Unavailable)?, Some(text))
    }

    fn write(
        &mut self,
        change: &Unwritten,
        messages: &mut Vec<Message>,
    ) -> Result<(), Unavailable> {
        let (key, text) = (self.key(&change.name), change.text.as_deref());
        if change.text == change.over || self.storage.get(&key) != change.over {
            return Ok(());
        }
        let is_written = self.set(&key, text).is_ok();
        // Reviews can be made again, so they never displace anything, and are dropped first.
        if !is_written && change.name == parts::REVIEWS {
            return Ok(());
        }
        let is_written =
            is_written || self.drop_reviews(&key).is_ok() && self.set(&key, text).is_ok();
        if change.name == my_games::ENTRY {
            return is_written.then_some(()).ok_or(Unavailable);
        }
        if !is_written {
            // A new entry's key takes room too.
            let old_length = change.over.as_ref().map_or(0, |old| key.len() + old.len());
            self.make_room(
                &key,
                (key.len() + text.map_or(0, str::len)).saturating_sub(old_length),
            )?;
            messages.push(Message::Notify(Notice::OldGamesDropped));
            self.set(&key, text)?;
        }
        self.note_known(&key, text);
        Ok(())
    }

    fn drop_reviews(&mut self, for_key: &str) -> Result<(), Unavailable> {
        self.may_write(for_key)?;
        let key = self.key(parts::REVIEWS);
        self.set(&key, None)?;
        self.note_known(&key, None);
        Ok(())
    }

    fn make_room(&self, for_key: &str, room: usize) -> Result<(), Unavailable> {
        self.may_write(for_key)?;
        let key = self.key(my_games::ENTRY);
        let games = self.storage.get(&key).ok_or(Unavailable)?;
        let fewer = my_games::without_the_oldest(&games, room + SPARE_ROOM)
            .or_else(|| my_games::without_the_oldest(&games, room.max(1)));
        self.set(&key, Some(&fewer.ok_or(Unavailable)?))
    }

    fn remove_old_saves(&mut self) -> Result<(), Unavailable> {
        for (suffix, _) in OLD_KEYS {
            let key = format!("{}{suffix}", self.folder_key);
            // A save that has changed since this tab read it has yet to be migrated.
            let known = self.known_text(&key);
            if known.is_some() && self.storage.get(&key).as_deref() == known {
                self.set(&key, None)?;
                self.note_known(&key, None);
            }
        }
        Ok(())
    }

    fn may_write(&self, key: &str) -> Result<(), Unavailable> {
        let is_untouchable = self.untouchable.iter().any(|untouchable| untouchable == key);
        if self.has_met_a_newer_tab || is_untouchable { Err(Unavailable) } else { Ok(()) }
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        self.may_write(key)?;
        self.storage.set(key, text)
    }
}
