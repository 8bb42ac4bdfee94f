//! Alerts. Each stays until it is dismissed or its cause goes.

use std::mem::discriminant;

use crate::wording::{friend, notices as words, puzzle};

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
    LongName,
    BadLink(String),
}

impl Notice {
    pub fn text(&self) -> String {
        String::from(match self {
            Self::CannotSave => words::CANNOT_SAVE,
            Self::DamagedSave => words::DAMAGED_SAVE,
            Self::NewerSave => words::NEWER_SAVE,
            Self::OlderSave => words::OLDER_SAVE,
            Self::NewerTab => words::NEWER_TAB,
            Self::NewerMatch => friend::NEWER_MATCH,
            Self::WeakerMove => words::WEAKER_MOVE,
            Self::NoAdvice => words::NO_ADVICE,
            Self::NoPuzzles => puzzle::NOT_LOADED,
            Self::LongName => words::LONG_NAME,
            Self::BadLink(cause) => return words::bad_link(cause),
        })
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
