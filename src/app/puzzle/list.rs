//! The list of puzzles, one to a line.

use super::position::Puzzle;
use crate::rules::Shape;

/// How many puzzles the list has, so that a link can be checked before the list is fetched.
pub const COUNT: usize = 1_242;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleList(pub Vec<Puzzle>);

impl PuzzleList {
    /// Reads the list. `None` unless every line is a puzzle.
    pub fn read(text: &str) -> Option<Self> {
        let puzzles = text.lines().zip(1..).map(|(line, number)| Puzzle::read(line, number));
        puzzles.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()).map(Self)
    }

    pub fn get(&self, number: usize) -> Option<&Puzzle> {
        self.0.get(number.checked_sub(1)?)
    }

    /// The puzzles on offer for one game, easiest first.
    pub fn ladder(&self, game: Shape) -> Vec<&Puzzle> {
        let is_on_it = |puzzle: &&Puzzle| puzzle.game.shape() == game && puzzle.is_offered();
        let mut ladder: Vec<_> = self.0.iter().filter(is_on_it).collect();
        ladder.sort_by_key(|puzzle| puzzle.difficulty);
        ladder
    }
}
