//! One game of the list, and its line in the storage.

use crate::app::screen::{Opponents, PlayedGame};
use crate::app::storage::checksum;

/// Tells an entry from every other, even from another ending of the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64, u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: Key,
    /// In seconds since 1970. The releases before this list noted none.
    pub date: Option<u64>,
    pub played: PlayedGame,
}

impl Entry {
    pub fn new(played: PlayedGame, date: Option<u64>) -> Self {
        Self { key: Key(played.id, checksum(&body(&played, date))), date, played }
    }

    /// The checksum finds damage without replaying the game.
    pub fn write(&self) -> String {
        format!("{} {:x}", body(&self.played, self.date), self.key.1)
    }

    pub fn read(line: &str) -> Option<Self> {
        let (body, sum) = line.rsplit_once(' ')?;
        let sum = u32::from_str_radix(sum, 16).ok().filter(|&sum| sum == checksum(body))?;
        let played = PlayedGame::read(body.split_once(' ')?.1)?;
        Some(Self { key: Key(played.id, sum), date: date_in(line), played })
    }

    /// Whether keeping `other` beside this one would add nothing.
    pub fn covers(&self, other: &Self) -> bool {
        let (own, other) = (&self.played, &other.played);
        let has_its_moves = own.begins_with(other) || self.is_of_a_match() && own.outcome.is_some();
        match other.outcome {
            None => has_its_moves,
            Some(_) => (&own.moves, own.outcome) == (&other.moves, other.outcome),
        }
    }

    /// Whether this one is a later state of `other`. A match's game has one end, where one's own may have several.
    pub fn replaces(&self, other: &Self) -> bool {
        self.is_of_a_match() || self.covers(other)
    }

    const fn is_of_a_match(&self) -> bool {
        matches!(self.played.opponents, Opponents::Friend { .. })
    }
}

fn body(played: &PlayedGame, date: Option<u64>) -> String {
    format!("{} {}", date.map_or("-".into(), |date| date.to_string()), played.write())
}

/// Reads only the first word of a line.
pub fn date_in(line: &str) -> Option<u64> {
    line.split(' ').next()?.parse().ok()
}

/// Reads only the second.
pub fn id_in(line: &str) -> Option<u64> {
    u64::from_str_radix(line.split(' ').nth(1)?, 16).ok()
}
