//! One game of a match.

use crate::rules::{Cell, Ending, Game, Mark, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchGame {
    pub game: Game,
    /// A resignation or a called draw, if one has ended the game.
    pub declared: Option<Ending>,
}

impl MatchGame {
    /// Who moves first in the game with this number: X in game 1, and then alternately.
    pub const fn first(number: u32) -> Mark {
        if number % 2 == 1 { Mark::X } else { Mark::O }
    }

    pub const fn new(game: Game) -> Self {
        Self { game, declared: None }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.declared.or(self.game.ending())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    pub const fn resigned(&self) -> Option<Mark> {
        if let Some(Ending::Resigned(loser)) = self.declared { Some(loser) } else { None }
    }

    pub fn is_turn_of(&self, side: Mark) -> bool {
        self.outcome().is_none() && self.game.turn() == side
    }

    /// A comparable value that differs for any two different games.
    pub(super) fn fingerprint(&self) -> (&[Cell], usize, Option<i32>, bool) {
        let (game, resigned) = (&self.game, self.resigned().map(Mark::value));
        (game.moves(), game.set_up().len(), resigned, self.declared.is_some())
    }
}
