//! Keeping the save in step with other tabs and other releases, and destroying nothing.
//!
//! The first release keeps its save under the folder's own key, and on starting
//! writes over one that it cannot read. So this release saves under a key of its
//! own, and leaves only a signpost in that one, which stops an old tab from saving.

use super::message::Message;
use super::model::Model;
use super::notices::Notice;
use crate::formats::save::{self, Save, Unreadable};

const SIGNPOST: &str = "version 2\n";

/// The storage is blocked or full.
pub struct Unavailable;

/// Text by key, as in the browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
}

struct Slot {
    key: String,
    /// The text that this tab last read or wrote. Any other is another tab's.
    known: Option<String>,
    /// What is there must not be written over.
    hands_off: bool,
}

impl Slot {
    fn read_if_changed(&mut self, storage: &impl Storage) -> Option<String> {
        let text = storage.get(&self.key).ok()?;
        if text == self.known {
            return None;
        }
        self.hands_off = false;
        self.known.clone_from(&text);
        text
    }

    fn write(&mut self, storage: &impl Storage, text: String) -> Result<(), Unavailable> {
        if self.known.as_ref() != Some(&text) {
            storage.set(&self.key, &text)?;
            self.known = Some(text);
        }
        Ok(())
    }
}

pub struct Saver<S> {
    storage: S,
    first_release: Slot,
    own: Slot,
    has_loaded: bool,
}

impl<S: Storage> Saver<S> {
    /// With the page's `folder` in the keys, copies on one site keep separate saves.
    pub fn new(storage: S, folder: &str) -> Self {
        let slot = |key| Slot { key, known: None, hands_off: false };
        Self {
            storage,
            first_release: slot(format!("tictactoe:{folder}")),
            own: slot(format!("tictactoe:{folder}:2")),
            has_loaded: false,
        }
    }

    /// What the model must hear about anything stored since this tab last looked.
    pub fn load_if_changed(&mut self) -> Vec<Message> {
        let mut messages = Vec::new();
        if let Some(text) = self.own.read_if_changed(&self.storage) {
            self.own.hands_off = self.open(&text, false, &mut messages).is_err();
        }
        let old = self.first_release.read_if_changed(&self.storage);
        if let Some(text) = old.filter(|text| text != SIGNPOST) {
            let would_replace = self.own.known.as_deref().is_some_and(has_been_played);
            self.first_release.hands_off = self.open(&text, would_replace, &mut messages).is_err();
        }
        self.has_loaded = true;
        messages
    }

    /// An error means that the text has to stay where it is.
    fn open(
        &self,
        text: &str,
        would_replace: bool,
        messages: &mut Vec<Message>,
    ) -> Result<(), Unavailable> {
        let notice = match save::read_all(text) {
            Ok(save) if !would_replace => {
                messages.push(Message::Loaded {
                    save: Box::new(save),
                    by_another_tab: self.has_loaded,
                });
                return Ok(());
            }
            Ok(_) if !has_been_played(text) => return Ok(()),
            Ok(_) => Notice::OlderSave,
            // Setting it aside would have the two tabs undo each other's saves for ever.
            Err(Unreadable::Newer) if self.has_loaded => {
                messages.push(Message::Notify(Notice::NewerTab));
                return Err(Unavailable);
            }
            Err(Unreadable::Newer) => Notice::NewerSave,
            Err(Unreadable::Damaged) => Notice::DamagedSave,
        };
        messages.push(Message::Notify(notice));
        self.set_aside(text)
    }

    fn set_aside(&self, text: &str) -> Result<(), Unavailable> {
        let mut number = 1;
        loop {
            let key = format!("{}:set-aside:{number}", self.first_release.key);
            if self.storage.get(&key)?.is_none_or(|earlier| earlier == text) {
                return self.storage.set(&key, text);
            }
            number += 1;
        }
    }

    /// Whether the signpost is missing, as it is until the first save.
    pub fn needs_signpost(&self) -> bool {
        !self.first_release.hands_off && self.first_release.known.as_deref() != Some(SIGNPOST)
    }

    pub fn save(&mut self, model: &Model) -> Result<(), Unavailable> {
        if self.own.hands_off || self.first_release.hands_off {
            return Err(Unavailable);
        }
        self.own.write(&self.storage, save::write_all(&model.save()))?;
        self.first_release.write(&self.storage, SIGNPOST.into())
    }
}

fn has_been_played(text: &str) -> bool {
    save::read_all(text).is_ok_and(|Save { series, matches, solved, .. }| {
        let is_elsewhere = !matches.all.is_empty() || !solved.indices.is_empty();
        series.just_played().is_some() || series.can_redo() || is_elsewhere
    })
}
