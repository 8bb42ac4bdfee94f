//! Show me: a claimed win, played out over the game on the board, which stays as it is.

use super::jobs::{Delay, Job};
use crate::rules::{Cell, Game};

const MOVE_MILLIS: u32 = 700;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demonstration {
    start: Game,
    pub line: Vec<Cell>,
    /// How many of its moves are on the board.
    pub at: usize,
}

impl Demonstration {
    /// `None` if there is no line to show.
    pub fn new(start: Game, line: &[Cell]) -> Option<Self> {
        (!line.is_empty()).then(|| Self { start, line: line.into(), at: 1 })
    }

    /// Whether it shows the same win, however far each has got.
    pub fn is_like(&self, other: &Self) -> bool {
        self.start == other.start && self.line == other.line
    }

    pub fn shown(&self) -> Game {
        let mut game = self.start.clone();
        for &cell in &self.line[..self.at] {
            game.play(cell).ok();
        }
        game
    }

    pub fn job(&self) -> Option<Job> {
        (self.at < self.line.len()).then_some(Job::Wait(Delay::Shown(self.at), MOVE_MILLIS))
    }
}
