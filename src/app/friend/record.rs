//! A match as one device holds it: the shared state, and what never leaves the device.

use super::match_game::MatchGame;
use super::state::Match;
use crate::rules::{ByMark, Cell, Mark};
use crate::series::Tally;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub state: Match,
    pub side: Mark,
    /// The number of the game on this screen. A result stays until its player moves
    /// on, so this may be one less than the match's own number, or one more.
    pub showing: u32,
    pub names: ByMark<String>,
}

impl Record {
    pub fn new(state: Match, side: Mark) -> Self {
        let mut record = Self { showing: state.number, state, side, names: ByMark::default() };
        record.settle();
        record
    }

    /// Keeps whichever is further: this state, or another of the same match.
    pub fn merge(&mut self, other: &Match) {
        if self.is_same_match(other) && other.is_further_than(&self.state) {
            self.state = other.clone();
        }
        self.settle();
    }

    pub fn is_same_match(&self, other: &Match) -> bool {
        other.id == self.state.id && other.shape() == self.state.shape()
    }

    pub fn settle(&mut self) {
        let Match { number, current, is_joined, .. } = &mut self.state;
        *is_joined |= self.side == Mark::O;
        let latest = *number + u32::from(current.outcome().is_some());
        self.showing = self.showing.min(latest).max(*number - 1).max(1);
    }

    /// The game on this screen, and the score with it.
    pub fn shown(&self) -> (MatchGame, Tally) {
        let state = &self.state;
        match &state.previous {
            Some(previous) if self.showing < state.number => (previous.clone(), state.banked),
            _ if self.showing > state.number => (state.next().current, state.tally()),
            _ => (state.current.clone(), state.tally()),
        }
    }

    pub fn shows_a_result(&self) -> bool {
        self.shown().0.outcome().is_some()
    }

    /// Whether the friend is waiting for this side, even in a game not yet on screen.
    pub fn is_awaited(&self) -> bool {
        self.state.current.is_turn_of(self.side) || self.shown().0.is_turn_of(self.side)
    }

    pub fn play(&mut self, cell: Cell) {
        let (mut shown, _) = self.shown();
        if shown.is_turn_of(self.side) && shown.game.play(cell).is_ok() {
            self.replace_shown(shown);
        }
    }

    pub fn resign(&mut self) {
        if !self.shows_a_result() {
            self.replace_shown(MatchGame { resigned: Some(self.side), ..self.shown().0 });
        }
    }

    pub fn can_call_draw(&self) -> bool {
        !self.shows_a_result() && self.shown().0.game.can_be_called_a_draw()
    }

    pub fn call_draw(&mut self) {
        if self.can_call_draw() {
            self.replace_shown(MatchGame { is_called_a_draw: true, ..self.shown().0 });
        }
    }

    fn replace_shown(&mut self, game: MatchGame) {
        if self.showing > self.state.number {
            self.state = self.state.next();
        }
        self.state.current = game;
    }

    /// Moves on from a result. The friend need not know, so the state is unchanged.
    pub fn show_next_game(&mut self) {
        self.showing += u32::from(self.shows_a_result());
    }
}
