//! A stand-in for `localStorage` and the library's database.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::app::jobs::{Job, Reply};
use crate::app::storage::{Change, Merged, Rows, Storage, Unavailable, place_in_the_list};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Database {
    #[default]
    Working,
    /// Jobs wait until a test replies to them.
    Slow,
    Full,
    Blocked,
}

#[derive(Clone, Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    quota: Option<usize>,
    games: BTreeMap<String, String>,
    reviews: BTreeMap<String, String>,
    database: Database,
}

/// A clone is a copy, as in another browser. Tabs [`share`](Self::share) one.
#[derive(Default)]
pub struct Disk(Rc<RefCell<Contents>>);

impl Clone for Disk {
    fn clone(&self) -> Self {
        Self(Rc::new(self.0.borrow().clone().into()))
    }
}

impl Disk {
    pub fn share(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().texts.insert(key.into(), text.into());
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    pub fn set_database(&self, database: Database) {
        self.0.borrow_mut().database = database;
    }

    pub fn is_slow(&self) -> bool {
        self.0.borrow().database == Database::Slow
    }

    /// The database's rows of one kind, in the order of their keys.
    pub fn rows(&self, rows: Rows) -> Vec<String> {
        self.0.borrow_mut().rows(rows).values().cloned().collect()
    }

    pub fn edit_rows(&self, rows: Rows, edit: impl Fn(&str) -> String) {
        self.0.borrow_mut().rows(rows).values_mut().for_each(|row| *row = edit(row));
    }

    /// Does a job of the database. `None` for any other job.
    pub fn run(&self, job: &Job) -> Option<Reply> {
        let contents = &mut *self.0.borrow_mut();
        let (mut rows, count): (Vec<_>, _) = match job {
            Job::Store(_) if matches!(contents.database, Database::Full | Database::Blocked) => {
                return Some(Reply::Failed);
            }
            Job::ReadGames(..) | Job::ReadReviews(..) if contents.database == Database::Blocked => {
                return Some(Reply::Failed);
            }
            Job::Store(changes) => {
                return Some(Reply::Stored(
                    changes.iter().map(|change| contents.apply(change)).collect(),
                ));
            }
            Job::ReadGames(after, count) => {
                let rows = contents
                    .games
                    .iter()
                    .map(|(key, row)| (place_in_the_list(key, row), row.clone()));
                (rows.filter(|(place, _)| place > after).collect(), count)
            }
            Job::ReadReviews(start, count) => (
                contents
                    .reviews
                    .clone()
                    .into_iter()
                    .filter(|(key, _)| key.starts_with(start))
                    .collect(),
                count,
            ),
            _ => return None,
        };
        rows.sort();
        rows.truncate(*count as usize);
        Some(Reply::Rows(rows))
    }

    /// Limits the room that is left, in characters. `None` lifts the limit.
    pub fn leave_room(&self, room: Option<usize>) {
        let used = size(&self.texts());
        self.0.borrow_mut().quota = room.map(|room| used + room);
    }
}

impl Contents {
    fn rows(&mut self, rows: Rows) -> &mut BTreeMap<String, String> {
        if rows == Rows::Games { &mut self.games } else { &mut self.reviews }
    }

    fn apply(&mut self, change: &Change) -> Merged {
        let (rows, key) = change.row();
        let (row, merged) = change.apply(&self.rows(rows).remove(&key).unwrap_or_default());
        self.rows(rows).extend((!row.is_empty()).then_some((key, row)));
        merged
    }
}

fn size(texts: &BTreeMap<String, String>) -> usize {
    texts.iter().map(|(key, text)| key.len() + text.len()).sum()
}

impl Storage for Disk {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().texts.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        let Contents { texts, quota, .. } = &mut *self.0.borrow_mut();
        let old = texts.remove(key);
        let fits = quota
            .is_none_or(|quota| size(texts) + text.map_or(0, |it| key.len() + it.len()) <= quota);
        let kept = if fits { text.map(String::from) } else { old };
        texts.extend(kept.map(|text| (key.into(), text)));
        fits.then_some(()).ok_or(Unavailable)
    }
}
