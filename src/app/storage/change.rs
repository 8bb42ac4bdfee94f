//! A change to the library, and the one merge that applies it: for a move, another tab, Import and a
//! migration alike.
//!
//! The library has a row for each game's id. A row is almost always one line; it has more only if
//! copies of the game have parted ways.

use super::game_line::{self, GameLine};
use crate::series::GameRecord;

/// The library's two kinds of row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    Games,
    Reviews,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Keep(GameLine),
    Delete(GameLine),
    /// Keep this line of a review, unless one of the same game has got further.
    KeepReview(String),
    /// Delete the review with this key.
    DeleteReview(String),
}

/// What a change did to its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Added,
    Updated,
    Unchanged,
}

impl Change {
    /// The game that is kept or deleted. `None` for a review.
    pub const fn game(&self) -> Option<&GameLine> {
        if let Self::Keep(game) | Self::Delete(game) = self { Some(game) } else { None }
    }

    /// The row that the change is for.
    pub fn row(&self) -> (Rows, String) {
        match self {
            Self::Keep(game) | Self::Delete(game) => (Rows::Games, format!("{:016x}", game.key.0)),
            Self::KeepReview(line) | Self::DeleteReview(line) => {
                (Rows::Reviews, review_key(line).into())
            }
        }
    }

    /// The row's text after the change. An empty text is no row. Keeping games gives the same row in
    /// whatever order they come, and keeping one twice changes nothing.
    pub fn apply(&self, row: &str) -> (String, Merged) {
        let (new, is_added) = match self {
            Self::Keep(game) if row.is_empty() => (game.text.to_string(), true),
            Self::Keep(game) => keep(row, game),
            Self::Delete(game) => (without(row, game), false),
            Self::KeepReview(line) => {
                let is_further = (work(line), &**line) > (work(row), row);
                (if is_further { line } else { row }.into(), row.is_empty())
            }
            Self::DeleteReview(_) => (String::new(), false),
        };
        match new == row {
            true => (new, Merged::Unchanged),
            false if is_added => (new, Merged::Added),
            false => (new, Merged::Updated),
        }
    }
}

/// The row with `game` in it, and whether that is a game more.
fn keep(row: &str, game: &GameLine) -> (String, bool) {
    // Most of what an import brings is here already, and needs no replay.
    let is_known = row.lines().any(|line| *line == *game.text);
    let Some(new) = (!is_known).then(|| game.record()).flatten() else {
        return (row.into(), false);
    };
    let mut lines = vec![&*game.text];
    for line in row.lines() {
        match game_line::read(line) {
            Some(old) if replaces((&old, line), (&new, &game.text)) => return (row.into(), false),
            Some(old) if new.includes(&old) => {}
            // A damaged line stays too.
            _ => lines.push(line),
        }
    }
    lines.sort_unstable();
    (lines.join("\n"), lines.len() > row.lines().count())
}

/// Whether the first copy of a game stands in place of the second. If neither is the later, their
/// lines decide, so that every device keeps the same.
fn replaces(
    (first, first_line): (&GameRecord, &str),
    (second, second_line): (&GameRecord, &str),
) -> bool {
    first.includes(second)
        && (first.is_later_than(second) || !second.is_later_than(first) && first_line > second_line)
}

fn without(row: &str, game: &GameLine) -> String {
    let deleted = game.record();
    let is_deleted = |line: &&str| {
        let records = game_line::read(line).zip(deleted.as_ref());
        **line == *game.text || records.is_some_and(|(old, deleted)| old.is_same_game(deleted))
    };
    row.lines().filter(|line| !is_deleted(line)).collect::<Vec<_>>().join("\n")
}

/// A text by which rows of games sort newest first.
pub fn place_in_the_list(key: &str, row: &str) -> String {
    let date = row.lines().filter_map(|line| GameLine::read(line)?.date).max();
    format!("{:016x}{key}", u64::MAX - date.unwrap_or(0))
}

/// The key of a review's row: its first word, which is the game as a link.
fn review_key(line: &str) -> &str {
    line.split(' ').next().unwrap_or("")
}

/// How much work is in a review, by its second word. An earlier release's review has no such word.
fn work(line: &str) -> Option<u64> {
    line.split(' ').nth(1)?.strip_prefix('w')?.parse().ok()
}
