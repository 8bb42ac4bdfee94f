//! `Show me`: a line, played out move by move over the game, which itself does not change.

use super::pieces::Pieces;
use super::reasons;
use super::scene::Scene;
use crate::app::jobs::Job;
use crate::engine::{Advice, Verdict};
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
    is_paused: bool,
    /// Whether the line ends in a win, and so is a proof.
    is_a_win: bool,
    /// For a defence: the win that the other side threatened.
    threat: Option<Advice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    Pause,
    Play,
    StepBack,
    StepOn,
}

impl Demonstration {
    /// Starts with the first move of `line` shown. `None` if the line is empty.
    pub fn new(start: &Game, line: &[Cell]) -> Option<Self> {
        let mut game = start.clone();
        game.play(*line.first()?).ok()?;
        let mut end = game.clone();
        line[1..].iter().try_for_each(|&cell| end.play(cell)).ok()?;
        let is_a_win = end.winning_lines().next().is_some();
        Some(Self { game, line: line.into(), shown: 1, is_paused: false, is_a_win, threat: None })
    }

    /// Adds the threat that the line's one move meets.
    pub fn meeting(self, threat: Option<Advice>) -> Self {
        Self { threat, ..self }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The wait before the next move is shown.
    pub fn job(&self) -> Option<Job> {
        self.allows(Playback::Pause).then_some(Job::Wait(MOVE_MILLIS))
    }

    pub fn allows(&self, playback: Playback) -> bool {
        let has_more = self.shown < self.line.len();
        match playback {
            Playback::Pause => has_more && !self.is_paused,
            Playback::Play => has_more && self.is_paused,
            Playback::StepBack => self.shown > 1,
            Playback::StepOn => has_more,
        }
    }

    /// A step pauses the line too.
    pub fn control(&mut self, playback: Playback) {
        match playback {
            _ if !self.allows(playback) => return,
            Playback::Pause | Playback::Play => {}
            Playback::StepBack => {
                self.game.undo();
                self.shown -= 1;
            }
            Playback::StepOn => self.show_next_move(),
        }
        self.is_paused = playback != Playback::Play;
    }

    pub fn show_next_move(&mut self) {
        self.game.play(self.line[self.shown]).ok();
        self.shown += 1;
    }

    pub fn scene(&self) -> Scene {
        let (before, cell) = self.last_move();
        Scene {
            threats: reasons::bands(&before, cell),
            ..Scene::numbered(self.game.clone(), &self.line[..self.shown])
        }
    }

    /// The move that has just been shown, in words.
    pub fn caption(&self, pieces: Pieces) -> String {
        let (number, total, mark) = (self.shown, self.line.len(), pieces[self.game.turn().other()]);
        let cell = self.game.shape().name(self.line[number - 1]);
        let key = if self.is_a_win && number == total { "showing.end" } else { "showing.step" };
        say(key, &[("number", &number), ("total", &total), ("mark", &mark), ("cell", &cell)])
    }

    /// The threat that the last move shown makes or blocks or, with none, a note on the whole line.
    pub fn help(&self) -> String {
        let (before, cell) = self.last_move();
        // The block of a line that is one short needs no more words than its own.
        if let Some(Advice { cell: first, verdict: Verdict::Win(count @ 2..), .. }) = self.threat {
            return say(
                "showing.meets",
                &[("count", &count), ("cell", &self.game.shape().name(first))],
            );
        }
        match reasons::move_effect(&before, cell) {
            Some(effect) => say("hint.deed", &[("deed", &effect)]),
            None if self.line.len() == 1 => String::new(),
            None => say(if self.is_a_win { "showing.help" } else { "showing.likely" }, &[]),
        }
    }

    /// The last move shown, and the game just before that move.
    fn last_move(&self) -> (Game, Cell) {
        (self.game.rewound_to(self.game.moves().len() - 1), self.line[self.shown - 1])
    }
}
