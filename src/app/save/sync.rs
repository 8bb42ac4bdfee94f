//! Keeps the storage in step with this tab and other tabs, and destroys nothing.
//!
//! Each version of the save has its own keys. An older save is removed only once everything that
//! was migrated from it has been stored, in the library too.

use super::parts::{ALL_IN_ONE, Contents, PLAY, Part};
use crate::app::message::{Message, StorageEvent};
use crate::app::notices::Notice;
use crate::app::storage::{Storage, Unavailable, Unreadable, VERSION};

/// The ending of each older version's keys, newest first. Version 3's go on with an entry's name.
const OLD_ENDINGS: [&str; 3] = [":3:", ":2", ""];
/// What releases 1.1 and 1.2 left in a key whose save they had migrated.
const LEFTOVERS: [&str; 2] = ["version 2\n", "version 3\n"];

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
    is_failing: bool,
    /// The keys of the older saves that have been read, and whether the library now has their games.
    migrated: Vec<String>,
    is_migration_confirmed: bool,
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
            is_failing: false,
            migrated: Vec::new(),
            is_migration_confirmed: true,
        }
    }

    /// The messages that tell the model of everything stored since this tab last looked.
    /// Call [`Self::flush`] once the model has had them.
    pub fn load_all(&mut self) -> Vec<Message> {
        let (prefix, mut keys) = (self.key(""), self.storage.keys());
        let gone = self.known.iter().map(|(key, _)| key).filter(|key| !keys.contains(key));
        keys.extend(gone.cloned().collect::<Vec<_>>());
        keys.sort_unstable();
        let names = keys.iter().filter_map(|key| key.strip_prefix(&prefix));
        let mut messages: Vec<_> = names.flat_map(|name| self.load(name)).collect();
        let mut is_the_first_save = !keys.contains(&self.key(PLAY));
        for ending in OLD_ENDINGS {
            let contents = self.read_old_save(&keys, ending, &mut messages);
            if contents != Contents::default() {
                messages.push(StorageEvent::Migrated { contents, is_the_first_save }.into());
                (is_the_first_save, self.is_migration_confirmed) = (false, false);
            }
        }
        self.has_loaded = true;
        messages
    }

    /// Reads the entries of one older version that have changed since this tab last looked.
    fn read_old_save(
        &mut self,
        keys: &[String],
        ending: &str,
        messages: &mut Vec<Message>,
    ) -> Contents {
        let (prefix, mut contents) = (format!("{}{ending}", self.folder_key), Contents::default());
        for key in keys {
            let name = key
                .strip_prefix(&prefix)
                .filter(|&name| name == ALL_IN_ONE || ending.ends_with(':'));
            let Some((name, Some(Some(text)))) = name.map(|name| (name, self.changed(key))) else {
                continue;
            };
            if !LEFTOVERS.contains(&text.as_str()) {
                self.check(key, &text, contents.read(name, &text), messages);
            }
            self.migrated.push(key.clone());
        }
        contents
    }

    /// The messages that tell the model of one entry, if it has changed since this tab last looked.
    pub fn load(&mut self, name: &str) -> Vec<Message> {
        let (key, mut messages, mut contents) = (self.key(name), Vec::new(), Contents::default());
        let text = match self.changed(&key) {
            Some(Some(text)) => text,
            Some(None) => return vec![StorageEvent::Removed(name.into()).into()],
            None => return messages,
        };
        let (read, part) = (contents.read(name, &text), contents.parts.pop());
        self.check(&key, &text, read, &mut messages);
        if read.is_err() {
            self.save(name.into(), part.as_ref().and_then(Part::text));
        }
        let by_another_tab = self.has_loaded;
        messages.extend(part.map(|part| StorageEvent::Loaded { part, by_another_tab }.into()));
        messages
    }

    /// Notes that the library has all the games of the older saves, which may therefore go.
    pub const fn confirm_migration(&mut self) {
        self.is_migration_confirmed = true;
    }

    /// Notes what an entry should hold. `None` removes it.
    pub fn save(&mut self, name: String, text: Option<String>) {
        self.unwritten.retain(|change| change.name != name);
        self.unwritten.push(Unwritten { over: self.storage.get(&self.key(&name)), name, text });
    }

    /// Writes every change that fits. Returns a message if saving has begun or ceased to fail.
    pub fn flush(&mut self) -> Option<Message> {
        for change in std::mem::take(&mut self.unwritten) {
            if self.write(&change).is_err() {
                self.unwritten.push(change);
            }
        }
        let is_failing = !self.unwritten.is_empty()
            || self.is_migration_confirmed && self.remove_old_saves().is_err();
        let is_news = std::mem::replace(&mut self.is_failing, is_failing) != is_failing;
        // The alert about a newer tab already says that nothing is saved.
        (is_news && !self.has_met_a_newer_tab).then(|| StorageEvent::Failing(is_failing).into())
    }

    fn key(&self, name: &str) -> String {
        format!("{}:{VERSION}:{name}", self.folder_key)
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

    /// Sets aside a text that could not be `read` whole, and tells the player.
    fn check(
        &mut self,
        key: &str,
        text: &str,
        read: Result<(), Unreadable>,
        messages: &mut Vec<Message>,
    ) {
        match read {
            Ok(()) => return,
            // Setting the text aside would make the two tabs undo each other's saves for ever.
            Err(Unreadable::Newer) if self.has_loaded => {
                self.has_met_a_newer_tab = true;
                return messages.push(Message::Notify(Notice::NewerTab));
            }
            Err(Unreadable::Newer) => messages.push(Message::Notify(Notice::NewerSave)),
            Err(Unreadable::Damaged) => messages.push(Message::Notify(Notice::DamagedSave)),
            Err(Unreadable::HasLinesSetAside) => {}
        }
        if self.set_aside(text).is_err() {
            self.untouchable.push(key.into());
        }
    }

    fn set_aside(&self, text: &str) -> Result<(), Unavailable> {
        let mut keys = (1..).map(|number| format!("{}:set-aside:{number}", self.folder_key));
        let free = keys.find(|key| self.storage.get(key).is_none_or(|earlier| earlier == text));
        self.storage.set(&free.ok_or(Unavailable)?, Some(text))
    }

    fn write(&mut self, change: &Unwritten) -> Result<(), Unavailable> {
        let key = self.key(&change.name);
        if change.text == change.over || self.storage.get(&key) != change.over {
            return Ok(());
        }
        self.set(&key, change.text.as_deref())
    }

    fn remove_old_saves(&mut self) -> Result<(), Unavailable> {
        while let Some(key) = self.migrated.last().cloned() {
            // A save that has changed since this tab read it has yet to be migrated.
            if self.storage.get(&key).as_deref() == self.known_text(&key) {
                self.set(&key, None)?;
            }
            self.migrated.pop();
        }
        Ok(())
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        if self.has_met_a_newer_tab || self.untouchable.iter().any(|untouchable| untouchable == key)
        {
            return Err(Unavailable);
        }
        self.storage.set(key, text)?;
        self.note_known(key, text);
        Ok(())
    }
}
