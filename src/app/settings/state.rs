//! The settings, and how they change.

use super::sound::Sound;
use crate::app::board::PieceSet;
use crate::app::storage::{Reader, Stored, Writer};
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    SoundSet(bool),
    PiecesChosen(PieceSet),
    /// Open or close the analysis in a review.
    AnalyseToggled,
    LanguageChosen(String),
    /// The language with this tag is now in use. `has_failed` if the wanted one could not be
    /// fetched.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub preferences: Stored<Preferences>,
    /// The tag of the language in use. It is saved separately, for the scripts that run before the
    /// wasm.
    pub language: String,
    /// How many languages have failed to load. Each failure redraws the select with the one in use.
    pub failed_loads: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub has_sound: bool,
    pub pieces: PieceSet,
    /// Whether reviews show their analysis.
    pub analyses: bool,
    /// Whether the player has been told that this browser may erase the save.
    pub knows_of_expiry: bool,
}

impl Preferences {
    pub fn write(self, writer: &mut Writer) {
        writer.line("sound", self.has_sound);
        writer.line("marks", self.pieces == PieceSet::Marks);
        writer.line("analyse", self.analyses);
        if self.knows_of_expiry {
            writer.line("knows-of-expiry", true);
        }
    }

    pub fn read(reader: &mut Reader) -> Self {
        let pieces = if reader.flag("marks") { PieceSet::Marks } else { PieceSet::Stones };
        let (has_sound, analyses) = (reader.flag("sound"), reader.flag("analyse"));
        Self { has_sound, pieces, analyses, knows_of_expiry: reader.flag("knows-of-expiry") }
    }
}

/// What the controls of the settings show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsView {
    pub has_sound: bool,
    pub language: String,
    pub failed_loads: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { preferences: Stored::default(), language: "en".into(), failed_loads: 0 }
    }
}

impl Settings {
    pub fn view(&self) -> SettingsView {
        let (has_sound, failed_loads) = (self.preferences.has_sound, self.failed_loads);
        SettingsView { has_sound, language: self.language.clone(), failed_loads }
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::SoundSet(is_on) => {
                self.preferences.edit().has_sound = is_on;
                // Play a note, so that the player hears how loud the sound is.
                is_on.then_some(Action::Play(Sound::Move(Mark::X)))
            }
            Message::PiecesChosen(pieces) => {
                self.preferences.edit().pieces = pieces;
                None
            }
            Message::AnalyseToggled => {
                self.preferences.edit().analyses ^= true;
                None
            }
            Message::LanguageChosen(tag) => Some(Action::LoadLanguage(tag)),
            Message::LanguageLoaded { tag, has_failed } => {
                self.language = tag;
                self.failed_loads += u32::from(has_failed);
                Some(Action::Redraw { lacks_language: has_failed })
            }
        }
    }
}
