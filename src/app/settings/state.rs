//! The settings, and how they change.

use super::sound::Sound;
use crate::app::storage::Stored;
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    SoundSet(bool),
    LanguageChosen(String),
    /// The language with this tag is now in use or, if its file could not be had, English is.
    LanguageLoaded {
        tag: String,
        has_failed: bool,
    },
}

pub enum Action {
    Play(Sound),
    LoadLanguage(String),
    /// Every word on the page has to be drawn again.
    Redraw {
        lacks_language: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub has_sound: Stored<bool>,
    /// The tag of the language that the player wants. It is saved apart, for the scripts that run first.
    pub language: String,
}

impl Settings {
    pub fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::SoundSet(is_on) => {
                *self.has_sound.edit() = is_on;
                // A note shows how loud it is.
                is_on.then_some(Action::Play(Sound::Move(Mark::X)))
            }
            Message::LanguageChosen(tag) => Some(Action::LoadLanguage(tag)),
            Message::LanguageLoaded { tag, has_failed } => {
                self.language = tag;
                Some(Action::Redraw { lacks_language: has_failed })
            }
        }
    }
}
