//! A match's games, as they are reviewed and kept.

use super::local_match::LocalMatch;
use super::match_game::MatchGame;
use crate::app::screen::{Opponents, PlayedGame};

impl LocalMatch {
    pub fn opponents(&self) -> Opponents {
        Opponents::Friend { match_id: self.state.id.clone(), side: self.side }
    }

    /// The match's game with this `number`.
    pub fn played(&self, number: u32, game: &MatchGame) -> PlayedGame {
        // Half of the match's id will do, and every device comes to the same.
        let id = u64::from_str_radix(&self.state.id[..16], 16).unwrap_or(0) ^ u64::from(number);
        let played = PlayedGame::new(id, &game.game, self.opponents(), self.names.clone());
        PlayedGame { outcome: game.outcome(), ..played }
    }

    /// The finished games of this match that the `older` version did not yet have.
    pub fn ended_since(&self, older: Option<&Self>) -> impl Iterator<Item = PlayedGame> {
        let is_new =
            move |ended: &_| older.is_none_or(|older| older.games().all(|known| known != *ended));
        let ended = self.games().filter(|(_, game)| game.outcome().is_some());
        ended.filter(is_new).map(|(number, game)| self.played(number, game))
    }

    pub fn unfinished(&self) -> Option<PlayedGame> {
        let (number, game) = self.games().find(|(_, game)| game.outcome().is_none())?;
        Some(self.played(number, game))
    }

    /// The previous and the current game, with their numbers, leaving out a game with no moves.
    fn games(&self) -> impl Iterator<Item = (u32, &MatchGame)> {
        let previous = self.state.previous.iter().map(|game| (self.state.number - 1, game));
        let both = previous.chain([(self.state.number, &self.state.current)]);
        both.filter(|(_, game)| game.game.has_begun())
    }
}
