//! Keeping the save in step with the page and with other tabs, and destroying nothing.

use tictactoe::formats::save::{self, Unreadable};
use tictactoe::series::Series;
use tictactoe::wording::notices;

use super::browser::address;
use super::browser::storage::{self, Unavailable};
use super::notices::{Notices, Topic};

pub struct Saver {
    key: String,
    notices: Notices,
    /// The text that this tab last read or wrote. Any other is another tab's.
    known: Option<String>,
    /// What is stored must not be written over.
    hands_off: bool,
    is_failing: bool,
}

impl Saver {
    pub fn new(notices: Notices) -> Self {
        let key = format!("tictactoe:{}", address::folder());
        Self { key, notices, known: None, hands_off: false, is_failing: false }
    }

    /// The save, if it is not the one that this tab already has.
    pub fn news(&mut self) -> Option<Series> {
        let text =
            storage::get(&self.key).ok()?.filter(|text| Some(text) != self.known.as_ref())?;
        let was_running = self.known.replace(text.clone()).is_some();
        let saved = save::read(&text);
        self.hands_off = match saved {
            Ok(_) => false,
            // Setting it aside would have the two tabs undo each other's saves for ever.
            Err(Unreadable::Newer) if was_running => {
                self.notices.show(Topic::Loading, notices::NEWER_TAB);
                true
            }
            Err(why) => {
                let notice = if why == Unreadable::Newer {
                    notices::NEWER_SAVE
                } else {
                    notices::DAMAGED_SAVE
                };
                self.notices.show(Topic::Loading, notice);
                self.set_aside(&text).is_err()
            }
        };
        saved.ok()
    }

    fn set_aside(&self, text: &str) -> Result<(), Unavailable> {
        let mut number = 1;
        loop {
            let key = format!("{}:set-aside:{number}", self.key);
            if storage::get(&key)?.is_none_or(|earlier| earlier == text) {
                return storage::set(&key, text);
            }
            number += 1;
        }
    }

    pub fn save(&mut self, series: &Series) {
        let text = save::write(series);
        let is_saved = !self.hands_off && storage::set(&self.key, &text).is_ok();
        if is_saved {
            self.known = Some(text);
            self.notices.clear(Topic::Saving);
        } else if !self.is_failing {
            self.notices.show(Topic::Saving, notices::CANNOT_SAVE);
        }
        self.is_failing = !is_saved;
    }
}
