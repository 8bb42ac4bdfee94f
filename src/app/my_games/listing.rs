//! The games, as they are read from the library a page at a time.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::app::jobs::{Job, Reply};
use crate::app::storage::{Change, GameLine};

/// The first page is only what fills the sheet, so that the list opens at once.
const FIRST_PAGE: u32 = 12;
const PAGE: u32 = 250;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// The games, newest first.
    pub games: Vec<GameLine>,
    /// Whether `games` has all of them. It then stays on show while the library is read again.
    pub is_whole: bool,
    pub has_damage: bool,
    pub has_failed: bool,
    reading: Option<Reading>,
    /// Tells one reading from the next, so that a page of the earlier one is dropped.
    readings: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Reading {
    games: Vec<GameLine>,
    /// The place in the list of the last row that has been read.
    after: String,
}

impl Listing {
    /// Starts to read the library, from its newest game.
    pub fn refresh(&mut self) {
        (self.reading, self.readings) = (Some(Reading::default()), self.readings + 1);
    }

    pub const fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn job(&self) -> Option<(u32, Job)> {
        let reading = self.reading.as_ref()?;
        Some((self.readings, Job::ReadGames(reading.after.clone(), reading.page())))
    }

    /// Takes a page. After the last, it adds the changes that the library has not confirmed.
    pub fn handle_reply<'a>(
        &mut self,
        reply: Reply,
        unconfirmed: impl Iterator<Item = &'a Change>,
    ) {
        let Some(mut reading) = self.reading.take() else { return };
        self.has_failed = !matches!(reply, Reply::Rows(_));
        let rows = if let Reply::Rows(rows) = reply { rows } else { Vec::new() };
        let is_last = rows.len() < reading.page() as usize;
        for (place, row) in rows {
            let old_count = reading.games.len();
            reading.games.extend(row.lines().filter_map(GameLine::read));
            self.has_damage |= reading.games.len() - old_count < row.lines().count();
            reading.after = place;
        }
        if is_last {
            (self.games, self.is_whole) = (reading.games, true);
            self.apply(unconfirmed);
        } else {
            if !self.is_whole {
                self.games.clone_from(&reading.games);
            }
            self.reading = Some(reading);
        }
    }

    /// Makes changes to the list, by the merge that the library makes to its rows.
    pub fn apply<'a>(&mut self, changes: impl Iterator<Item = &'a Change>) {
        let changes: Vec<_> =
            changes.filter_map(|change| Some((change.game()?.key.0, change))).collect();
        let mut rows: HashMap<_, _> = changes.iter().map(|(id, _)| (*id, String::new())).collect();
        self.games.retain(|game| {
            let row = rows.get_mut(&game.key.0);
            row.map(|row| *row += &format!("{}\n", game.text)).is_none()
        });
        for (id, change) in changes {
            rows.entry(id).and_modify(|row| *row = change.apply(row).0);
        }
        self.games.extend(rows.values().flat_map(|row| row.lines()).filter_map(GameLine::read));
        self.games.sort_by_key(|game| (Reverse(game.date), game.key.0));
    }
}

impl Reading {
    fn page(&self) -> u32 {
        if self.after.is_empty() { FIRST_PAGE } else { PAGE }
    }
}
