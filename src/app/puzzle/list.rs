//! The list of puzzles. Each is a line of four words: its position as a link, its task
//! (the moves to win in, or `defend`), its answer and its difficulty.

use super::position::{Puzzle, Task};
use crate::formats::link;
use crate::rules::Shape;

/// How many puzzles the list has, so that a link can be checked before the list is fetched.
pub const COUNT: usize = 1_032;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleList(pub Vec<Puzzle>);

impl PuzzleList {
    /// Reads the list. `None` unless every line is a puzzle.
    pub fn read(text: &str) -> Option<Self> {
        let puzzles = text.lines().zip(1..).map(|(line, number)| read_line(line, number));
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

fn read_line(line: &str, number: usize) -> Option<Puzzle> {
    let mut words = line.split(' ');
    let game = link::read(words.next()?).ok()??.game;
    let task = match words.next()? {
        "defend" => Task::Defend,
        moves => Task::Win(moves.parse().ok()?),
    };
    let (answer, difficulty) = (game.shape().named(words.next()?)?, words.next()?.parse().ok()?);
    Some(Puzzle { number, game, task, answer, difficulty })
}
