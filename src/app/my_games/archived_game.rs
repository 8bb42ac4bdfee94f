//! One game of the list, and its line in the storage.

use crate::app::screen::{Opponents, PlayedGame};
use crate::app::storage::checksum;

/// Identifies a row of the list, by game id and checksum. Two endings of one game have different
/// keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameKey(u64, u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArchivedGame {
    pub key: GameKey,
    /// When the game was archived, in seconds since 1970. Games from save versions 1 and 2 have no
    /// date.
    pub date: Option<u64>,
    pub played: PlayedGame,
}

impl ArchivedGame {
    pub fn new(played: PlayedGame, date: Option<u64>) -> Self {
        Self { key: GameKey(played.id, checksum(&body(&played, date))), date, played }
    }

    /// The stored line. It ends in a checksum, which finds damage without replaying the game.
    pub fn write(&self) -> String {
        format!("{} {:x}", body(&self.played, self.date), self.key.1)
    }

    pub fn read(line: &str) -> Option<Self> {
        let (body, sum) = line.rsplit_once(' ')?;
        let sum = u32::from_str_radix(sum, 16).ok().filter(|&sum| sum == checksum(body))?;
        let played = PlayedGame::read(body.split_once(' ')?.1)?;
        Some(Self { key: GameKey(played.id, sum), date: date_in(line), played })
    }

    /// Whether this game already contains everything in `other`.
    pub fn includes(&self, other: &Self) -> bool {
        let (own, other) = (&self.played, &other.played);
        let has_its_moves = own.begins_with(other) || self.is_of_a_match() && own.outcome.is_some();
        match other.outcome {
            None => has_its_moves,
            Some(_) => (&own.moves, own.outcome) == (&other.moves, other.outcome),
        }
    }

    /// Whether this is a later state of `other`. A match's game has one ending, but Undo can give
    /// the player's own game several.
    pub fn replaces(&self, other: &Self) -> bool {
        self.is_of_a_match() || self.includes(other)
    }

    const fn is_of_a_match(&self) -> bool {
        matches!(self.played.opponents, Opponents::Friend { .. })
    }
}

fn body(played: &PlayedGame, date: Option<u64>) -> String {
    format!("{} {}", date.map_or("-".into(), |date| date.to_string()), played.write())
}

/// Reads only the date, the first word of a stored line.
pub fn date_in(line: &str) -> Option<u64> {
    line.split(' ').next()?.parse().ok()
}

/// Reads only the id, the second word of a stored line.
pub fn id_in(line: &str) -> Option<u64> {
    u64::from_str_radix(line.split(' ').nth(1)?, 16).ok()
}
