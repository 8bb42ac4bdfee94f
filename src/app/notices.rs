//! Alerts. Each stays until it is dismissed or its cause goes.

use std::mem::discriminant;

use crate::language::text;
use crate::wording::notices;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    DamagedSave,
    NewerSave,
    OlderSave,
    NewerTab,
    NewerMatch,
    WeakerMove,
    NoAdvice,
    NoPuzzles,
    NoLanguage,
    LongName,
    BadLink(String),
}

impl Notice {
    pub fn text(&self) -> String {
        String::from(text(match self {
            Self::CannotSave => "alert.cannot-save",
            Self::DamagedSave => "alert.damaged-save",
            Self::NewerSave => "alert.newer-save",
            Self::OlderSave => "alert.older-save",
            Self::NewerTab => "alert.newer-tab",
            Self::NewerMatch => "alert.newer-match",
            Self::WeakerMove => "alert.weaker-move",
            Self::NoAdvice => "alert.no-advice",
            Self::NoPuzzles => "alert.no-puzzles",
            Self::NoLanguage => "alert.no-language",
            Self::LongName => "alert.long-name",
            Self::BadLink(cause) => return notices::bad_link(cause),
        }))
    }
}

/// At most one of each kind, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn show(&mut self, notice: Notice) {
        self.dismiss(&notice);
        self.0.push(notice);
    }

    /// Takes away the one of this kind.
    pub fn dismiss(&mut self, notice: &Notice) {
        self.0.retain(|shown| discriminant(shown) != discriminant(notice));
    }

    /// "Your game is unchanged" is true only until the player changes it.
    pub fn dismiss_bad_link(&mut self) {
        self.dismiss(&Notice::BadLink(String::new()));
    }
}
