//! Keeping the save in step with other tabs and other releases, and destroying nothing.
//!
//! The first release keeps its save under the folder's own key, and on starting
//! writes over one that it cannot read. So this release saves under a key of its
//! own, and leaves only a signpost in that one, which stops an old tab from saving.

use super::message::Message;
use super::model::Model;
use super::notices::Notice;
use super::place::Place;
use super::puzzle::Puzzles;
use super::save::{self, Save};
use super::storage::{Slot, Storage, Stored, Unavailable, Unreadable};

const SIGNPOST: &str = "version 2\n";

pub struct Saver<S> {
    storage: S,
    first_release: Slot,
    own: Slot,
    has_loaded: bool,
}

impl<S: Storage> Saver<S> {
    /// With the page's `folder` in the keys, copies on one site keep separate saves.
    pub fn new(storage: S, folder: &str) -> Self {
        Self {
            storage,
            first_release: Slot::new(format!("tictactoe:{folder}")),
            own: Slot::new(format!("tictactoe:{folder}:2")),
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
        let notice = match save::read(text) {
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
        self.own.write(&self.storage, model.saved_text())?;
        self.first_release.write(&self.storage, SIGNPOST.into())
    }
}

fn has_been_played(text: &str) -> bool {
    save::read(text).is_ok_and(|Save { games, matches, solved, .. }| {
        let is_elsewhere = !matches.all.is_empty() || !solved.indices.is_empty();
        games.series.just_played().is_some() || games.series.can_redo() || is_elsewhere
    })
}

impl Model {
    pub fn saved_text(&self) -> String {
        save::write(&self.play.games, *self.settings.has_sound, &self.matches, &self.solved)
    }

    /// Whether anything that is saved has changed since this was last asked.
    pub(super) fn take_changes(&mut self) -> bool {
        self.play.games.take_change()
            | self.settings.has_sound.take_change()
            | self.matches.take_change()
            | self.solved.take_change()
    }

    /// A reload returns to where the player was. Another tab's save moves nobody.
    pub(super) fn load(&mut self, save: Save, by_another_tab: bool) {
        self.play.adopt(save.games, by_another_tab);
        self.settings.has_sound = Stored::new(save.has_sound);
        (self.matches, self.solved) = (Stored::new(save.matches), Stored::new(save.solved));
        if let Some(open) = self.place.open_match_mut() {
            open.catch_up_with(&mut self.matches);
        } else if by_another_tab {
            return;
        } else if self.matches.is_first_open
            && let Some(record) = self.matches.all.first()
        {
            self.open_match(record.clone());
        }
        if self.solved.open.is_some() && !by_another_tab {
            self.go_to(Place::Puzzles(Puzzles::Loading(self.solved.open)));
        }
    }
}
