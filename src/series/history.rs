//! The recent games, and moving back and forth through them.

use std::mem;

use super::{DrawCall, Round};

/// How many games Undo can reach back through. The limit keeps memory and the save bounded.
const MAX_EARLIER_ROUNDS: usize = 30;

/// The round on the board, and the rounds that Undo and Redo can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Rounds that Undo can reach, oldest first.
    pub earlier: Vec<Round>,
    pub current: Round,
    /// Rounds that Redo can reach, with the next one last.
    pub later: Vec<Round>,
}

impl History {
    pub fn begin(&mut self, round: Round) {
        self.current.forget_undone();
        self.later.clear();
        self.earlier.push(mem::replace(&mut self.current, round));
        if self.earlier.len() > MAX_EARLIER_ROUNDS {
            // Flicking through empty boards must not push a real game out of reach.
            let blank =
                |pair: &[Round]| !pair[0].game.has_begun() && pair[0].banked == pair[1].banked;
            self.earlier.remove(self.earlier.windows(2).position(blank).unwrap_or(0));
        }
    }

    /// The index of the move that Undo would take back, or `None` if Undo would leave this game.
    fn move_to_undo(&self) -> Option<usize> {
        // A game that arrived with moves and replaced another is undone as a whole.
        let replaced_a_game = self.earlier.last().is_some_and(|round| round.game.has_begun());
        self.current.last_stop(if replaced_a_game { self.current.given } else { 0 })
    }

    pub fn can_undo(&self) -> bool {
        self.current.draw_call == DrawCall::Made
            || self.move_to_undo().is_some()
            || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.current.can_redo() || !self.later.is_empty()
    }

    pub fn undo(&mut self) {
        if self.current.draw_call == DrawCall::Made {
            self.current.draw_call = DrawCall::Undone;
        } else if let Some(index) = self.move_to_undo() {
            self.current.undo_to(index);
        } else {
            self.return_to_earlier();
        }
    }

    fn return_to_earlier(&mut self) {
        if let Some(round) = self.earlier.pop() {
            self.later.push(mem::replace(&mut self.current, round));
        }
    }

    pub fn redo(&mut self) {
        if self.current.can_redo() {
            self.current.redo();
        } else if let Some(round) = self.later.pop() {
            self.earlier.push(mem::replace(&mut self.current, round));
        }
    }

    /// The round that Review shows: the current one or, until a person has moved in that, the
    /// latest earlier round that has a move.
    pub fn round_to_review(&self) -> &Round {
        let is_under_way = self.current.last_stop(0).is_some();
        let earlier = self.earlier.iter().rfind(|round| round.game.has_begun());
        earlier.filter(|_| !is_under_way).unwrap_or(&self.current)
    }

    pub fn resume(&mut self, round: Round) {
        let banked = self.current.scores();
        let rank = banked.rating(round.game.shape()).rank;
        self.begin(Round { banked, rank, ..round });
    }

    pub fn return_to(&mut self, round: Round) {
        let index = self.earlier.iter().rposition(|earlier| earlier.id == round.id);
        self.earlier.truncate(index.unwrap_or(0));
        self.later = vec![mem::replace(&mut self.current, round)];
    }

    /// Gives back to Redo the moves that were undone in `round`, and the `later` rounds.
    pub fn restore_redo(&mut self, round: Round, later: Vec<Round>) {
        if round.game == self.current.game {
            (self.current.undone, self.current.draw_call) = (round.undone, round.draw_call);
        }
        self.later.extend(later);
    }

    pub fn rounds_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        self.earlier.iter_mut().chain([&mut self.current]).chain(&mut self.later)
    }
}
