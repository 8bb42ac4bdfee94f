//! All that the page knows, and every way that it can change.

use std::time::Duration;

use leptos::prelude::*;
use tictactoe::engine::Level;
use tictactoe::rules::{ByMark, Cell, Game, Mark, Outcome, Shape};

const COMPUTER: Mark = Mark::O;
/// Even an instant reply waits, so that a person sees it happen.
const THINKING: Duration = Duration::from_millis(400);
const PAUSE: Duration = Duration::from_secs(3);

/// A signal holds a value, and redraws whatever has read it when it changes.
#[derive(Clone, Copy)]
pub struct Store {
    pub game: RwSignal<Game>,
    pub names: ByMark<RwSignal<String>>,
    pub scores: RwSignal<ByMark<u32>>,
    pub has_computer: RwSignal<bool>,
}

impl Store {
    pub fn new() -> Self {
        Self {
            game: RwSignal::new(Game::new(Shape::PRESETS[0], Mark::X)),
            names: ByMark::new(RwSignal::new("Player X".into()), RwSignal::new("Player O".into())),
            scores: RwSignal::new(ByMark::new(0, 0)),
            has_computer: RwSignal::new(true),
        }
    }

    pub fn shape(self) -> Shape {
        self.game.read().shape()
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(self) -> Option<Mark> {
        let game = self.game.read();
        game.outcome().is_none().then(|| game.turn())
    }

    fn is_computers_turn(self) -> bool {
        self.has_computer.get() && self.turn() == Some(COMPUTER)
    }

    pub fn can_choose(self, cell: Cell) -> bool {
        let is_free = self.game.read().board().mark(cell).is_none();
        is_free && self.turn().is_some() && !self.is_computers_turn()
    }

    /// A person has chosen a cell.
    pub fn choose(self, cell: Cell) {
        if self.can_choose(cell) {
            self.play(cell);
        }
    }

    /// Clears the scores, and starts a game on this board with X first.
    pub fn restart(self, shape: Shape) {
        self.scores.set(ByMark::new(0, 0));
        self.start(shape, Mark::X);
    }

    pub fn set_computer(self, is_on: bool) {
        self.has_computer.set(is_on);
        self.let_the_computer_reply();
    }

    fn start(self, shape: Shape, first: Mark) {
        self.game.set(Game::new(shape, first));
        self.let_the_computer_reply();
    }

    fn play(self, cell: Cell) {
        self.game.write().play(cell).expect("the cell is free, and the game goes on");
        // The game adds up each line through that cell, to see whether it has been won.
        let outcome = self.game.read().outcome();
        if let Some(Outcome::Won(winner)) = outcome {
            self.scores.write()[winner] += 1;
        }
        if outcome.is_some() {
            let next_to_start = self.game.read().mover(0).other();
            self.after(PAUSE, move || self.start(self.shape(), next_to_start));
        }
        self.let_the_computer_reply();
    }

    fn let_the_computer_reply(self) {
        self.after(THINKING, move || {
            let seed = getrandom::u64().expect("browsers have random numbers");
            let choice = Level::Classic.quick_move(self.game.read().board(), COMPUTER, seed);
            if let Some(cell) = choice.filter(|_| self.is_computers_turn()) {
                self.play(cell);
            }
        });
    }

    /// Acts after a delay, unless the game has changed meanwhile, as by Restart.
    fn after(self, delay: Duration, act: impl FnOnce() + 'static) {
        let game_then = self.game.get();
        let act_if_unchanged = move || {
            if self.game.get_untracked() == game_then {
                untrack(act);
            }
        };
        set_timeout(act_if_unchanged, delay);
    }
}
