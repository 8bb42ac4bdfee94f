//! The account in memory, and its traffic with the library, where each reviewed game has one.

use super::state::Account;
use crate::app::jobs::{Job, Reply};
use crate::app::storage::Change;
use crate::formats::link;
use crate::rules::Game;

/// How many kept accounts are read for one position.
const ROWS: u32 = 5;
/// Hints add positions too. Past this many, the account starts afresh.
const MAX_POSITIONS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptAccounts {
    pub account: Account,
    /// The game that was reviewed last.
    reviewed: Option<Game>,
    /// The position whose kept accounts are wanted, and whether those have been read.
    wanted: Option<(Game, bool)>,
    saved_revision: u64,
    changes: Vec<Change>,
}

impl KeptAccounts {
    /// Makes the account that of a game which is to be reviewed.
    pub fn begin_review(&mut self, game: &Game) {
        if self.reviewed.as_ref() != Some(game) || self.account.node(game).is_none() {
            self.account.narrow_to(game);
        }
        (self.reviewed, self.saved_revision) = (Some(game.clone()), 0);
    }

    /// Asks for the kept accounts of the games that pass through a position.
    pub fn want(&mut self, position: Option<&Game>) {
        if position == self.wanted.as_ref().map(|(wanted, _)| wanted) {
            return;
        }
        self.wanted = position.map(|position| (position.clone(), false));
        let is_for_a_hint = |position: &&Game| self.reviewed.as_ref() != Some(position);
        if position.filter(is_for_a_hint).is_some() && self.account.root.size() > MAX_POSITIONS {
            (self.account, self.reviewed) =
                (Account { revision: self.account.revision + 1, ..Account::default() }, None);
        }
    }

    pub fn job(&self) -> Option<Job> {
        let (position, _) = self.wanted.as_ref().filter(|(_, is_read)| !is_read)?;
        Some(Job::ReadReviews(link::write_moves(position), ROWS))
    }

    pub fn handle_reply(&mut self, reply: Reply) {
        let Some((position, is_read)) = &mut self.wanted else { return };
        *is_read = true;
        if let Reply::Rows(rows) = reply {
            rows.iter().for_each(|(_, line)| self.account.read(line, position));
        }
    }

    /// Has the library keep the account with the game that is being reviewed, if it has changed.
    pub fn keep(&mut self) {
        let has_changed = std::mem::replace(&mut self.saved_revision, self.account.revision)
            != self.account.revision;
        if let Some(game) = self.reviewed.as_ref().filter(|_| has_changed) {
            self.changes.push(Change::KeepReview(self.account.write(game)));
        }
    }

    pub fn forget(&mut self, game: &Game) {
        self.changes.push(Change::DeleteReview(link::write_position(game)));
    }

    /// Returns what the library should store, since the last call.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }
}
