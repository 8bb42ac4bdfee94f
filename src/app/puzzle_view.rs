//! What stands in the scores' place in a puzzle: the list to choose from, and how many are solved.

use super::model::{Mode, Model};
use crate::language::say;
use crate::wording::puzzle as words;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleList {
    pub titles: Vec<String>,
    pub progress: String,
}

impl Model {
    pub fn puzzle_list(&self) -> PuzzleList {
        let Mode::Puzzle(practice) = &self.mode else { return PuzzleList::default() };
        let title = |(index, puzzle)| words::title(index, puzzle, self.solved.has(index));
        let (number, total) = (self.solved.indices.len(), practice.list.len());
        PuzzleList {
            titles: practice.list.iter().enumerate().map(title).collect(),
            progress: say("puzzle.progress", &[("number", &number), ("total", &total)]),
        }
    }
}
