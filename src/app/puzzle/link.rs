//! A link to a puzzle: `#puzzle=48`.

use super::list::COUNT;
use crate::formats::fragment;
use crate::language::say;

/// The text that a link has in place of a valid puzzle number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoSuchPuzzle(String);

impl NoSuchPuzzle {
    pub fn cause(&self) -> String {
        let key = if self.0.is_empty() { "cause.no-puzzle" } else { "cause.puzzle" };
        say(key, &[("text", &self.0), ("most", &COUNT)])
    }
}

pub fn write(number: usize) -> String {
    format!("puzzle={number}")
}

/// `None` if the fragment says nothing of a puzzle.
pub fn read(fragment: &str) -> Option<Result<usize, NoSuchPuzzle>> {
    let text = fragment::cleaned(fragment).ok()?;
    let value = fragment::pairs(&text).find(|(key, _)| key == "puzzle")?.1.unwrap_or("");
    // Words may follow a link, but "4.5" and "4x" are no numbers.
    let is_part = |c: char| c.is_ascii_alphanumeric() || ".,-".contains(c);
    let word = value.split(|c| !is_part(c)).next().unwrap_or("").trim_end_matches(['.', ',']);
    let number = word.parse().ok().filter(|number| (1..=COUNT).contains(number));
    Some(number.ok_or_else(|| NoSuchPuzzle(value.chars().take(20).collect())))
}
