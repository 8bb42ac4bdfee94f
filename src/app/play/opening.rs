//! Even openings in the player's own games.

use super::state::Play;
use crate::engine::even_opening;
use crate::rules::Game;
use crate::series::Event;

impl Play {
    /// Turns even openings on or off. This starts a new game, and Undo brings the last one back.
    pub(super) fn set_even_opening(&mut self, is_on: bool) {
        if is_on != self.games.has_even_openings {
            self.games.edit().has_even_openings = is_on;
            self.step(Event::ShapeChosen(self.series().game().shape()));
        }
    }

    /// Puts an opening on the board of a new round. Each is played twice, so that both sides get
    /// black.
    pub(super) fn set_up_an_opening(&mut self) {
        let (shape, first) = (self.series().game().shape(), self.series().game().mover(0));
        let mut earlier =
            self.series().snapshot().history.earlier.iter().rev().map(|round| &round.game);
        let (last, before) = (earlier.next(), earlier.next());
        let is_to_be_played_again = |last: &&Game| {
            let was_a_repeat = before.is_some_and(|before| before.opening() == last.opening());
            (last.shape(), last.mover(1)) == (shape, first)
                && !last.opening().is_empty()
                && !was_a_repeat
        };
        let game = match last.filter(is_to_be_played_again) {
            Some(last) => Game::from_opening(shape, first, last.opening()),
            None => even_opening(shape, first, self.rng.u32(..)),
        };
        self.step(Event::OpeningSetUp(game));
    }
}
