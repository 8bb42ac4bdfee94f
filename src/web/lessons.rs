//! Hints and outcomes. Each has a worker of its own, so neither holds up the
//! computer's move, and each answer is shown only with the position it is for.

use leptos::prelude::*;
use tictactoe::engine::{Hint, Verdict};
use tictactoe::formats::messages::{Answer, Question};
use tictactoe::rules::{Cell, Game};
use tictactoe::series::{Overlay, Phase, Player, Ticket};
use tictactoe::wording::notices;

use super::browser::worker::EngineWorker;
use super::notices::Topic;
use super::store::Store;

#[derive(Clone, Copy)]
pub struct Lessons {
    store: Store,
    hint_worker: EngineWorker,
    hint: RwSignal<Option<(Ticket, HintState)>>,
    outcomes: RwSignal<Option<(Game, Outcomes)>>,
}

type Outcomes = Vec<(Cell, Verdict)>;

#[derive(Clone, Copy)]
pub enum HintState {
    Seeking,
    Found(Hint),
}

impl Lessons {
    pub fn new(store: Store) -> Self {
        let lessons = Self {
            store,
            hint_worker: EngineWorker::new(),
            hint: RwSignal::new(None),
            outcomes: RwSignal::new(None),
        };
        let worker = EngineWorker::new();
        let wanted = Memo::new(move |_| {
            (store.series().overlay() == Overlay::Outcomes).then(|| store.series().game().clone())
        });
        Effect::new(move || match wanted.get() {
            Some(game) => {
                worker.ask(Question::Outcomes, game.clone(), move |answer| match answer {
                    Some(Answer::Outcomes(outcomes)) => {
                        lessons.outcomes.set(Some((game, outcomes)))
                    }
                    _ => store.notices.show(Topic::Engine, notices::NO_ADVICE),
                })
            }
            None => worker.cancel(),
        });
        lessons
    }

    pub fn can_hint(self) -> bool {
        matches!(self.store.series().phase(), Phase::Turn(_, Player::Human))
    }

    pub fn ask_for_hint(self) {
        let (ticket, game) = (self.store.series().ticket(), self.store.series().game().clone());
        self.hint.set(Some((ticket, HintState::Seeking)));
        self.hint_worker.ask(Question::Hint, game, move |answer| {
            if let Some(Answer::Hint(hint)) = answer {
                self.hint.set(Some((ticket, HintState::Found(hint))));
            } else {
                self.hint.set(None);
                self.store.notices.show(Topic::Engine, notices::NO_ADVICE);
            }
        });
    }

    /// The hint for the position on the board, if one was asked for.
    pub fn hint(self) -> Option<HintState> {
        self.hint
            .get()
            .filter(|&(ticket, _)| ticket == self.store.series().ticket())
            .map(|(_, state)| state)
    }

    /// The outcomes for the position on the board: none, until they are found.
    pub fn outcomes(self) -> Outcomes {
        let current = self.outcomes.get().filter(|(game, _)| game == self.store.series().game());
        current.map(|(_, outcomes)| outcomes).unwrap_or_default()
    }
}
