//! One puzzle.

use crate::engine::MAX_PUZZLE_MOVES;
use crate::rules::{Cell, Game, Shape};

/// The games that have puzzles.
pub const GAMES: [Shape; 3] = [Shape::TIC_TAC_TOE, Shape::FOUR_IN_A_ROW, Shape::GOMOKU];

/// Puzzles that duplicate their predecessors. They keep their numbers, but are not offered.
const COPIES: [usize; 2] = [93, 149];

/// What the side to move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Win within this many moves.
    Win(u16),
    /// Find the one move that is not proved to lose.
    Defend,
}

impl Task {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=MAX_PUZZLE_MOVES).map(Self::Win).chain([Self::Defend])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The puzzle's line in the list, from 1. A number means the same puzzle in every release.
    pub number: usize,
    pub game: Game,
    pub task: Task,
    /// The first move.
    pub answer: Cell,
    /// How many moves ahead one must see, plus the lowest of Auto's ranks that finds the answer.
    pub difficulty: u16,
}

impl Puzzle {
    /// The index of the puzzle's board in [`GAMES`].
    pub fn game_index(&self) -> usize {
        GAMES.iter().position(|&game| game == self.game.shape()).unwrap_or(0)
    }

    pub fn is_offered(&self) -> bool {
        !COPIES.contains(&self.number)
    }
}
