//! Games that come from elsewhere: a link carries the game on, or another takes its place.

use super::{DrawCall, Event, Player, Round, Seat, Series};
use crate::rules::{ByMark, Game};

impl Series {
    /// Whether `game` is the one on the board, between two people, with perhaps more moves.
    pub(crate) fn is_continued_by(
        &self,
        game: &Game,
        players: ByMark<Player>,
        is_called: bool,
    ) -> bool {
        let current = &self.history.current;
        // Otherwise an old link, opened twice, would score a game that is already counted.
        let is_counted = current.credited.is_none()
            && (game.outcome().is_some() || is_called)
            && self
                .history
                .earlier
                .iter()
                .any(|round| round.credited.is_some() && round.game == *game);
        let is_past_its_end = current.draw_call == DrawCall::Made && *game != current.game;
        current.game.has_begun()
            && *players.both() == [Player::Human; 2]
            && *current.seats.both() == [Seat::HUMAN; 2]
            && game.begins_with(&current.game)
            && !is_counted
            && !is_past_its_end
    }

    /// Plays the moves that `game` has and the one on the board lacks.
    pub(crate) fn catch_up_with(&mut self, game: &Game, is_called_a_draw: bool) {
        for &cell in &game.moves()[self.game().moves().len()..] {
            if self.play(cell).is_ok() {
                self.is_held = false;
                self.move_on();
            }
        }
        if is_called_a_draw && self.can_call_draw() {
            self.call_draw();
        }
    }

    /// Begins a round with someone else's game. If that is over, it scores nothing.
    pub(crate) fn open(&mut self, game: Game, players: ByMark<Player>, is_called_a_draw: bool) {
        if self.step(Event::Opened(game, players)).is_ok() && is_called_a_draw {
            self.history.current.draw_call = DrawCall::Made;
        }
    }

    /// Goes on with a round that was left, from the scores as they are now.
    pub(crate) fn resume(&mut self, round: Round) {
        let banked = self.history.current.scores();
        let rank = banked.rating(round.game.shape()).rank;
        self.is_held = round.can_redo();
        self.history.begin(Round { banked, rank, ..round });
        self.move_on();
    }

    /// Goes back to a round as if by Undo, even if it is out of Undo's reach.
    pub(crate) fn return_to(&mut self, round: Round) {
        let history = &mut self.history;
        history.earlier.truncate(
            history.earlier.iter().rposition(|earlier| earlier.id == round.id).unwrap_or(0),
        );
        history.later = vec![std::mem::replace(&mut history.current, round)];
        self.is_held = true;
        self.move_on();
    }
}
