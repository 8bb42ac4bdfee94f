//! What a link does to a series: it carries the game on, or puts it aside.

use super::{Player, Series};
use crate::rules::{ByMark, Game};

impl Series {
    /// Whether `game` is the one on the board, with the same players, and perhaps more moves.
    pub(crate) fn is_continued_by(&self, game: &Game, players: ByMark<Player>) -> bool {
        // Otherwise an old link, opened twice, would score a game that is already counted.
        let is_counted = self.history.current.credited.is_none()
            && game.outcome().is_some()
            && self
                .history
                .earlier
                .iter()
                .any(|round| round.credited.is_some() && round.game == *game);
        !self.game().moves().is_empty()
            && players == self.players()
            && game.begins_with(self.game())
            && !is_counted
    }

    /// Plays the moves that `game` has and the one on the board lacks.
    pub(crate) fn catch_up_with(&mut self, game: &Game) {
        for &cell in &game.moves()[self.game().moves().len()..] {
            if self.play(cell).is_ok() {
                self.is_held = false;
                self.move_on();
            }
        }
    }

    /// Brings back the round before this one, however many moves this one has.
    pub(crate) fn return_to_earlier(&mut self) {
        self.history.return_to_earlier();
        self.is_held = true;
        self.move_on();
    }
}
