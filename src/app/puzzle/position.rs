//! One puzzle.

use crate::app::exercise::{Aim, Attempt, Idea, goal};
use crate::formats::link;
use crate::language::text;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The puzzle's line in the list, from 1. A number means the same puzzle in every release.
    pub number: usize,
    pub game: Game,
    pub task: Task,
    /// The first move.
    pub answer: Cell,
    /// On the scale of the player's level: see `docs/engine.md`.
    pub difficulty: usize,
    pub idea: Idea,
}

/// The index in [`GAMES`] of this board's game, or else of 3×3.
pub fn game_index(shape: Shape) -> usize {
    GAMES.iter().position(|&game| game == shape.freestyle()).unwrap_or(0)
}

impl Task {
    pub fn in_words(self) -> String {
        match self {
            Self::Win(moves) => goal(&Aim::Win(moves)),
            Self::Defend => text("puzzle.defend").into(),
        }
    }
}

impl Puzzle {
    /// Reads five words: the position as a link, the task (the moves to win in, or `defend`), the
    /// answer, the difficulty and the idea.
    pub fn read(line: &str, number: usize) -> Option<Self> {
        let mut words = line.split(' ');
        let game = link::read(words.next()?).ok()??.game;
        let task = match words.next()? {
            "defend" => Task::Defend,
            moves => Task::Win(moves.parse().ok()?),
        };
        let (answer, difficulty) =
            (game.shape().named(words.next()?)?, words.next()?.parse().ok()?);
        Some(Self { number, game, task, answer, difficulty, idea: Idea::with_id(words.next()?)? })
    }

    /// The words that follow the position in the puzzle's line.
    pub fn write_details(&self) -> String {
        let task =
            if let Task::Win(moves) = self.task { moves.to_string() } else { "defend".into() };
        format!(
            "{task} {} {} {}",
            self.game.shape().name(self.answer),
            self.difficulty,
            self.idea.id()
        )
    }

    pub fn attempt(&self) -> Attempt {
        let aim = match self.task {
            Task::Win(moves) => Aim::Win(moves),
            Task::Defend => Aim::Defend(vec![self.answer]),
        };
        Attempt::new(self.game.clone(), aim, self.idea)
    }

    pub fn game_index(&self) -> usize {
        game_index(self.game.shape())
    }

    pub fn is_offered(&self) -> bool {
        !COPIES.contains(&self.number)
    }
}
