//! An attempt at a puzzle: the moves so far, and all that follows from them.

use super::position::Puzzle;
use crate::engine::Defence;
use crate::rules::{Cell, Game, Mark, Outcome};

/// Each number is how many moves the solver has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Solving(u16),
    Defending(u16),
    /// This move does not win in time. The reply that shows it, if the board had room, is the last move.
    Refuted(Cell),
    Solved,
}

impl Stage {
    pub const fn wrong_move(self) -> Option<Cell> {
        if let Self::Refuted(cell) = self { Some(cell) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub game: Game,
    is_refuted: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: puzzle.game.clone(), puzzle, is_refuted: false }
    }

    pub const fn solver(&self) -> Mark {
        self.puzzle.game.turn()
    }

    /// Both sides' moves since the puzzle's position.
    fn played(&self) -> &[Cell] {
        &self.game.moves()[self.puzzle.game.moves().len()..]
    }

    pub fn stage(&self) -> Stage {
        let mut own = self.played().iter().step_by(2);
        let left = self.puzzle.moves() - own.len() as u16;
        match (self.game.outcome(), own.next_back()) {
            (Some(Outcome::Won(mark)), _) if mark == self.solver() => Stage::Solved,
            (outcome, Some(&last)) if self.is_refuted || outcome.is_some() => Stage::Refuted(last),
            _ if self.game.turn() == self.solver() => Stage::Solving(left),
            _ => Stage::Defending(left),
        }
    }

    pub fn play(&mut self, cell: Cell) {
        self.game.play(cell).ok();
    }

    pub fn defend(&mut self, defence: Defence) {
        self.play(defence.cell);
        self.is_refuted = defence.holds;
    }

    /// The moves to play to come back here. A refutation is left out, to be found again.
    pub fn moves_to_keep(&self) -> &[Cell] {
        let played = self.played();
        &played[..played.len() - usize::from(self.is_refuted)]
    }

    /// Replays those, as far as the puzzle has room for them.
    pub fn replay(&mut self, moves: &[Cell]) {
        moves.iter().take(self.puzzle.solution.len()).for_each(|&cell| self.play(cell));
    }

    /// Takes back the solver's last move, with any reply to it.
    pub fn take_back(&mut self) {
        let kept = self.played().len().saturating_sub(1) / 2 * 2;
        self.game = self.game.rewound_to(self.puzzle.game.moves().len() + kept);
        self.is_refuted = false;
    }
}
