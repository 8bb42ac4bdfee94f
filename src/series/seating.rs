//! What only the page can do to a series: seat Auto, and call a dead game a draw.

use super::{Event, Seat, Series};
use crate::engine::Strength;
use crate::rules::{Game, Mark, Outcome};

impl Series {
    pub(crate) fn seat(&mut self, mark: Mark, seat: Seat) {
        let before = self.strength_to_move();
        self.history.current.seat(mark, seat);
        if self.strength_to_move() != before {
            self.move_on();
        }
    }

    /// How the computer that is to move plays, if one is.
    pub(crate) fn strength_to_move(&self) -> Option<Strength> {
        let round = &self.history.current;
        round.seats[round.game.turn()].strength(round.rank).filter(|_| round.outcome().is_none())
    }

    /// Goes on from this position, with the same seats.
    pub(crate) fn play_from(&mut self, game: Game) {
        let seats = self.seats();
        if self.step(Event::Opened(game, self.players())).is_ok() {
            self.history.current.seats = seats;
        }
    }

    pub(crate) fn can_call_draw(&self) -> bool {
        self.history.current.outcome().is_none() && self.game().can_be_called_a_draw()
    }

    pub(crate) fn call_draw(&mut self) {
        self.history.current.call_draw();
        self.history.later.clear();
        self.is_held = false;
        self.move_on();
    }

    /// How many of the latest results, all on this board and with a person playing, were draws.
    pub(crate) fn draws_running(&self) -> usize {
        let newest_first =
            [&self.history.current].into_iter().chain(self.history.earlier.iter().rev());
        let results = newest_first
            .filter_map(|round| Some((round.outcome()?, round.credited?, round.game.shape())));
        results
            .take_while(|(outcome, seats, shape)| {
                *outcome == Outcome::Draw
                    && seats.both().contains(&Seat::HUMAN)
                    && *shape == self.game().shape()
            })
            .count()
    }
}
