//! Alerts. Each stays until it is dismissed or its cause is gone.

use std::mem::discriminant;

use super::friend::MatchError;
use super::my_games::file::FileError;
use super::puzzle::link::PuzzleLinkError;
use super::sheet::Sheet;
use crate::formats::ReadError;
use crate::formats::phrase::Phrase;
use crate::formats::records::RecordError;
use crate::language::{say, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    StorageExpires,
    DamagedSave,
    NewerSave,
    DamagedGame,
    GamesNotKept,
    GamesNotRead,
    NewerTab,
    WeakerMove,
    NoAdvice,
    NoLanguage,
    LongName,
    BadLink(LinkError),
    BadMoves(LinkError),
    BadFile(FileError),
}

/// Why a link or a pasted text could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display, derive_more::From)]
pub enum LinkError {
    Game(ReadError),
    Match(MatchError),
    Record(RecordError),
    /// The worker's reason for refusing a record.
    Refused(Phrase),
    Puzzle(PuzzleLinkError),
}

impl LinkError {
    /// Whether the link would open after an update, or once the worker has come.
    pub const fn can_be_opened_later(&self) -> bool {
        matches!(self, Self::Match(MatchError::Newer) | Self::Record(RecordError::NoReader))
    }

    /// Puts the cause into the message with this key. A cause that is a whole sentence stands
    /// alone.
    fn sentence(&self, key: &'static str) -> String {
        match self {
            Self::Match(MatchError::Newer | MatchError::CutShort) => self.to_string(),
            _ => say(key, &[("cause", self)]),
        }
    }
}

impl Notice {
    /// Whether something may be lost, so that an export is the way to keep it.
    pub const fn offers_export(&self) -> bool {
        matches!(self, Self::CannotSave | Self::GamesNotKept | Self::StorageExpires)
    }

    /// Whether this alert is about something in a sheet, and so stands there while that is open.
    pub const fn belongs_in(&self, sheet: Sheet) -> bool {
        match self {
            Self::CannotSave | Self::GamesNotKept | Self::GamesNotRead | Self::DamagedGame => {
                matches!(sheet, Sheet::MyGames)
            }
            Self::LongName => matches!(sheet, Sheet::Player(_) | Sheet::Invite),
            Self::NoLanguage => matches!(sheet, Sheet::Settings),
            _ => false,
        }
    }

    pub fn text(&self) -> String {
        String::from(text(match self {
            Self::CannotSave => "alert.cannot-save",
            Self::StorageExpires => "alert.storage-expires",
            Self::DamagedSave => "alert.damaged-save",
            Self::NewerSave => "alert.newer-save",
            Self::DamagedGame => "alert.damaged-game",
            Self::GamesNotKept => "alert.games-not-kept",
            Self::GamesNotRead => "alert.games-not-read",
            Self::NewerTab => "alert.newer-tab",
            Self::WeakerMove => "alert.weaker-move",
            Self::NoAdvice => "alert.no-advice",
            Self::NoLanguage => "alert.no-language",
            Self::LongName => "alert.long-name",
            Self::BadLink(error) => return error.sentence("alert.bad-link"),
            Self::BadFile(error) => return say("alert.bad-file", &[("cause", error)]),
            Self::BadMoves(error) => return error.sentence("alert.bad-moves"),
        }))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notices {
    /// The page's alerts, oldest first, with at most one of each kind.
    pub all: Vec<Notice>,
    /// An alert that is shown inside the open sheet, and goes when the sheet closes.
    pub in_sheet: Option<Notice>,
}

impl Notices {
    pub fn show(&mut self, notice: Notice) {
        self.dismiss(&notice);
        self.all.push(notice);
    }

    /// Removes the alert of the same kind as `notice`.
    pub fn dismiss(&mut self, notice: &Notice) {
        self.all.retain(|shown| discriminant(shown) != discriminant(notice));
    }

    /// Shows a notice when its cause begins, and removes it when the cause ends.
    pub fn track(&mut self, notice: Notice, had_cause: bool, has_cause: bool) {
        if !has_cause {
            self.dismiss(&notice);
        } else if !had_cause {
            self.show(notice);
        }
    }

    /// Removes the alerts that say "Your game is unchanged", once the player changes the game.
    pub fn dismiss_failed_opening(&mut self) {
        self.all.retain(|notice| !matches!(notice, Notice::BadLink(_) | Notice::BadMoves(_)));
    }
}
