//! A match's games, as they are reviewed and kept.

use super::local_match::LocalMatch;
use super::match_game::MatchGame;
use crate::series::{GameRecord, Origin};

impl LocalMatch {
    /// The record of the match's game with this `number`.
    pub fn record(&self, number: u32, game: &MatchGame) -> GameRecord {
        // Half of the match's id will do, and every device comes to the same.
        let id = u64::from_str_radix(&self.state.id[..16], 16).unwrap_or(0) ^ u64::from(number);
        let origin = Origin::Match(self.state.id.clone(), self.side);
        let progress = if game.ending().is_some() { 0 } else { self.state.progress_in_the_game() };
        GameRecord {
            ending: game.ending(),
            names: self.shown_names(),
            date: (!self.is_undated).then_some(self.moved_at),
            revision: u64::from(self.changes_of_side) << 32 | progress,
            ..GameRecord::new(id, game.game.clone(), origin)
        }
    }

    /// The records of this match's games that the `older` version lacked, or had in another state.
    pub fn records_since(&self, older: Option<&Self>) -> Vec<GameRecord> {
        let older = older.filter(|older| older.side == self.side);
        let is_new = |game: &_| older.is_none_or(|older| older.games().all(|known| known != *game));
        self.games().filter(is_new).map(|(number, game)| self.record(number, game)).collect()
    }

    /// The previous and the current game, with their numbers, leaving out one in which nothing has happened.
    fn games(&self) -> impl Iterator<Item = (u32, &MatchGame)> {
        let previous = self.state.previous.iter().map(|game| (self.state.number - 1, game));
        let both = previous.chain([(self.state.number, &self.state.current)]);
        both.filter(|(_, game)| game.game.has_begun() || game.declared.is_some())
    }
}
