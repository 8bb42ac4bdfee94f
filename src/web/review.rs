//! A review: a copy of a game to step through while the engine judges its moves.

use leptos::prelude::*;
use tictactoe::engine::Mistake;
use tictactoe::formats::messages::{Answer, Question};
use tictactoe::rules::Game;
use tictactoe::series::Event;
use tictactoe::wording::notices;

use super::browser::dom;
use super::browser::worker::EngineWorker;
use super::notices::Topic;
use super::store::Store;

#[derive(Clone)]
pub struct Review {
    pub game: Game,
    /// How many moves are on the board.
    pub at: usize,
    pub judged: usize,
    /// By the index of the move, earliest first.
    pub mistakes: Vec<(usize, Mistake)>,
}

impl Review {
    pub fn shown(&self) -> Game {
        self.game.rewound_to(self.at)
    }
}

#[derive(Clone, Copy)]
pub struct Reviewer {
    store: Store,
    worker: EngineWorker,
    review: RwSignal<Option<Review>>,
}

impl Reviewer {
    pub fn new(store: Store) -> Self {
        let reviewer = Self { store, worker: EngineWorker::new(), review: RwSignal::new(None) };
        reviewer.hold_the_pause();
        dom::listen("visibilitychange", move |_| reviewer.hold_the_pause());
        dom::listen("hashchange", move |_| reviewer.close());
        reviewer
    }

    pub fn review(self) -> Option<Review> {
        self.review.get()
    }

    pub fn is_open(self) -> bool {
        self.review.read().is_some()
    }

    pub fn open(self) {
        let Some(game) = self.store.series().just_played().cloned() else { return };
        self.review.set(Some(Review {
            at: game.moves().len(),
            game: game.clone(),
            judged: 0,
            mistakes: Vec::new(),
        }));
        self.hold_the_pause();
        self.judge(game);
    }

    pub fn close(self) {
        self.worker.cancel();
        self.review.set(None);
        self.hold_the_pause();
    }

    /// Shows the game after as many moves as `count` makes of the present number.
    pub fn go(self, count: impl FnOnce(usize) -> usize) {
        if let Some(review) = self.review.write().as_mut() {
            review.at = count(review.at).min(review.game.moves().len());
        }
    }

    pub fn play_from_here(self) {
        let Some(review) = self.review() else { return };
        let players = self.store.series().players();
        self.store.dispatch(Event::Opened(review.shown(), players));
        self.close();
    }

    /// Judges the last move of `game`, then the one before, back to the start.
    fn judge(self, mut game: Game) {
        if game.moves().is_empty() {
            return;
        }
        self.worker.ask(Question::Judge, game.clone(), move |answer| {
            let Some(Answer::Judged(mistake)) = answer else {
                return self.store.notices.show(Topic::Engine, notices::NO_ADVICE);
            };
            game.undo();
            if let Some(review) = self.review.write().as_mut() {
                review.judged += 1;
                if let Some(mistake) = mistake {
                    review.mistakes.insert(0, (game.moves().len(), mistake));
                }
            }
            self.judge(game);
        });
    }

    /// The next game must not start while the player is looking elsewhere.
    fn hold_the_pause(self) {
        self.store.dispatch(Event::Watched(!document().hidden() && !self.is_open()));
    }
}
