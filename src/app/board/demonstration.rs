//! `Show me`: a claimed win, played out move by move over the game, which itself does not change.

use super::pieces::Pieces;
use super::reasons;
use super::scene::Scene;
use crate::app::jobs::Job;
use crate::language::say;
use crate::rules::{Cell, Game};

/// How long each move is shown: long enough to read which threat it makes.
const MOVE_MILLIS: u32 = 1_200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demonstration {
    game: Game,
    line: Vec<Cell>,
    /// How many moves of the line are on the board.
    shown: usize,
}

impl Demonstration {
    /// Starts with the first move of `line` shown. `None` if the line is empty.
    pub fn new(start: &Game, line: &[Cell]) -> Option<Self> {
        let mut game = start.clone();
        game.play(*line.first()?).ok()?;
        Some(Self { game, line: line.into(), shown: 1 })
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The wait before the next move is shown.
    pub fn job(&self) -> Option<Job> {
        (self.shown < self.line.len()).then_some(Job::Wait(MOVE_MILLIS))
    }

    pub fn show_next_move(&mut self) {
        self.game.play(self.line[self.shown]).ok();
        self.shown += 1;
    }

    pub fn scene(&self) -> Scene {
        let (before, cell) = self.last_move();
        Scene {
            threats: reasons::threats(&before, cell),
            ..Scene::numbered(self.game.clone(), &self.line[..self.shown])
        }
    }

    /// The move that has just been shown, in words.
    pub fn caption(&self, pieces: Pieces) -> String {
        let (number, total, mark) = (self.shown, self.line.len(), pieces[self.game.turn().other()]);
        let cell = self.game.shape().name(self.line[number - 1]);
        let key = if self.game.outcome().is_some() { "showing.end" } else { "showing.step" };
        say(key, &[("number", &number), ("total", &total), ("mark", &mark), ("cell", &cell)])
    }

    /// The threat that the last move shown makes or blocks or, with none, a note on the whole line.
    pub fn help(&self) -> String {
        let (before, cell) = self.last_move();
        match reasons::move_effect(&before, cell) {
            Some(effect) => say("hint.deed", &[("deed", &effect)]),
            None if self.line.len() == 1 => String::new(),
            None => say("showing.help", &[]),
        }
    }

    /// The last move shown, and the game just before that move.
    fn last_move(&self) -> (Game, Cell) {
        (self.game.rewound_to(self.game.moves().len() - 1), self.line[self.shown - 1])
    }
}
