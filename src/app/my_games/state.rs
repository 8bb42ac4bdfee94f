//! The list while it is open, the games that were deleted from it, and an export under way.

use super::file::FileError;
use super::listing::Listing;
use crate::app::jobs::{Job, Reply};
use crate::app::storage::game_line::GameKey;
use crate::app::storage::{Change, GameLine};
use crate::rules::Shape;
use crate::series::GameRecord;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Continues an unfinished game, and reviews a finished one.
    Open(GameKey),
    Review(GameKey),
    Delete(GameKey),
    UndoDelete,
    /// Narrow the list to one board or, for `None`, show every game.
    BoardChosen(Option<Shape>),
    Export,
    FileRead(Result<String, FileError>),
    /// The library has changed, here or in another tab.
    Refresh,
}

pub enum Action {
    Continue(GameRecord),
    Review(GameRecord),
    Delete(GameLine),
    Restore(GameLine),
    /// Save everything as a file, with these games and reviews.
    Export(Vec<GameLine>, Vec<String>),
    Import(Result<String, FileError>),
    /// The row that a review was opened from is in the list again.
    ShowRow,
    Damaged,
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Games(u32),
    Reviews,
}

/// What an import brought besides games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub matches: usize,
    pub puzzles: usize,
    /// Whether anything else changed, such as a rank, a level or a name.
    pub has_progress: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MyGames {
    pub(super) listing: Listing,
    is_open: bool,
    is_exporting: bool,
    pub(super) board: Option<Shape>,
    /// Deleted games that can still be brought back, the latest last.
    pub(super) deleted: Vec<GameLine>,
    pub(super) added: Option<Added>,
    /// The id and date of the game that the list opens at, after a review.
    pub(super) return_row: Option<(u64, Option<u64>)>,
}

impl MyGames {
    pub fn set_open(&mut self, is_open: bool) {
        (self.is_open, self.added) = (is_open, None);
        if is_open {
            self.listing.refresh();
        } else {
            self.return_row = None;
            self.close_if_idle();
        }
    }

    /// Makes the list open at this game's row.
    pub const fn return_to(&mut self, game: &GameRecord) {
        self.return_row = Some((game.id, game.date));
    }

    pub const fn note_import(&mut self, added: Added) {
        self.added = Some(added);
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Open(key) if self.find(key)?.outcome.is_none() => {
                return self.find(key)?.record().map(Action::Continue);
            }
            Message::Open(key) | Message::Review(key) => {
                return self.find(key)?.record().map(Action::Review);
            }
            Message::Delete(key) => {
                let game = self.find(key)?.clone();
                self.listing.apply([Change::Delete(game.clone())].iter());
                self.deleted.push(game.clone());
                self.added = None;
                return Some(Action::Delete(game));
            }
            Message::UndoDelete => {
                let game = self.deleted.pop()?;
                self.listing.apply([Change::Keep(game.clone())].iter());
                return Some(Action::Restore(game));
            }
            Message::BoardChosen(board) => self.board = board,
            Message::Export => {
                self.is_exporting = true;
                self.listing.refresh();
            }
            Message::FileRead(file) => {
                self.added = None;
                return Some(Action::Import(file));
            }
            Message::Refresh if self.is_open || self.is_exporting => self.listing.refresh(),
            Message::Refresh => {}
        }
        None
    }

    pub fn job(&self) -> Option<(Purpose, Job)> {
        match self.listing.job() {
            Some((reading, job)) => Some((Purpose::Games(reading), job)),
            None => self
                .is_exporting
                .then(|| (Purpose::Reviews, Job::ReadReviews(String::new(), u32::MAX))),
        }
    }

    pub fn handle_reply<'a>(
        &mut self,
        purpose: Purpose,
        reply: Reply,
        unconfirmed: impl Iterator<Item = &'a Change>,
    ) -> Option<Action> {
        if purpose == Purpose::Reviews {
            return Some(self.finish_export(reply, unconfirmed));
        }
        let had_row = self.index_of_return_row().is_some();
        self.listing.handle_reply(reply, unconfirmed);
        match &self.listing {
            _ if !had_row && self.index_of_return_row().is_some() => Some(Action::ShowRow),
            listing if listing.is_reading() => None,
            listing if listing.has_failed => Some(Action::Unreadable),
            listing => listing.has_damage.then_some(Action::Damaged),
        }
    }

    fn finish_export<'a>(
        &mut self,
        reply: Reply,
        unconfirmed: impl Iterator<Item = &'a Change>,
    ) -> Action {
        let rows = if let Reply::Rows(rows) = reply { rows } else { Vec::new() };
        let mut reviews: Vec<_> = rows.into_iter().map(|(_, line)| line).collect();
        reviews.extend(unconfirmed.filter_map(|change| match change {
            Change::KeepReview(line) => Some(line.clone()),
            _ => None,
        }));
        let games = self.listing.games.clone();
        self.is_exporting = false;
        self.close_if_idle();
        Action::Export(games, reviews)
    }

    fn close_if_idle(&mut self) {
        if !self.is_open && !self.is_exporting {
            self.listing = Listing::default();
        }
    }

    pub(super) fn find(&self, key: GameKey) -> Option<&GameLine> {
        self.listing.games.iter().find(|game| game.key == key)
    }
}
