//! One game of a match, which unlike any other can be resigned.

use crate::rules::{Cell, Game, Mark, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchGame {
    pub game: Game,
    pub resigned: Option<Mark>,
    /// Whether the game was called a draw, which either side may do once no line can be made.
    pub is_called_a_draw: bool,
}

impl MatchGame {
    /// Who moves first in the game with this number: X in game 1, and then alternately.
    pub const fn first(number: u32) -> Mark {
        if number % 2 == 1 { Mark::X } else { Mark::O }
    }

    pub const fn new(game: Game) -> Self {
        Self { game, resigned: None, is_called_a_draw: false }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned
            .map(|loser| Outcome::Won(loser.other()))
            .or(self.is_called_a_draw.then_some(Outcome::Draw))
            .or(self.game.outcome())
    }

    pub fn is_turn_of(&self, side: Mark) -> bool {
        self.outcome().is_none() && self.game.turn() == side
    }

    /// A comparable value that differs for any two different games.
    pub(super) fn fingerprint(&self) -> (&[Cell], usize, Option<i32>, bool) {
        (
            self.game.moves(),
            self.game.opening().len(),
            self.resigned.map(Mark::value),
            self.is_called_a_draw,
        )
    }
}
