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

    /// The latest earlier round that has a move, as long as no person has moved in the current one.
    /// `None` means that Review shows the current round.
    pub fn previous_to_review(&self) -> Option<&Round> {
        let is_under_way = self.current.last_stop(0).is_some();
        self.earlier.iter().rfind(|round| round.game.has_begun()).filter(|_| !is_under_way)
    }
}
