//! A Web Worker that answers one question at a time. If the worker is missing, crashes or falls
//! silent, the answer is `None`.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::dom;
use super::timer::Timeout;
use crate::engine::is_solvable;
use crate::formats::worker::{Answer, Question};
use crate::rules::Game;

/// How long the worker may be silent before it counts as dead: a worker whose wasm traps may send
/// no error. While it looks for advice it sends heartbeats, except in the solver, which a slow phone
/// needs time for.
const fn silence_limit_millis(question: &Question, game: &Game) -> u32 {
    match question {
        Question::Move(_) => 4_000,
        Question::Look(..) | Question::PlayOut(_) if !is_solvable(game.shape()) => 5_000,
        _ => 15_000,
    }
}

/// A worker, with the handler that must live as long as it does.
struct LiveWorker {
    worker: web_sys::Worker,
    _handler: Closure<dyn Fn(web_sys::MessageEvent)>,
}

impl Drop for LiveWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

struct PendingQuestion {
    question: Question,
    game: Game,
    then: Box<dyn FnOnce(Option<Answer>)>,
}

#[derive(Default)]
struct WorkerState {
    running: Option<LiveWorker>,
    job: Option<PendingQuestion>,
    watchdog: Option<Timeout>,
    /// Whether the last try failed. A failed worker is replaced once; after that each question gets
    /// a single try until one succeeds, so that the player does not wait twice each time.
    has_failed: bool,
}

#[derive(Clone, Copy)]
pub struct EngineWorker {
    state: StoredValue<WorkerState, LocalStorage>,
}

/// A question that is being answered. Dropping it withdraws the question.
pub struct QuestionHandle(EngineWorker);

impl Drop for QuestionHandle {
    fn drop(&mut self) {
        let mut state = self.0.state.write_value();
        state.watchdog = None;
        // A busy worker reads no messages, so the only way to stop it is to terminate it.
        if state.job.take().is_some() {
            state.running = None;
        }
    }
}

impl EngineWorker {
    /// Creates the handle. The worker itself loads only when it is warmed up or asked.
    pub fn new() -> Self {
        Self { state: StoredValue::new_local(WorkerState::default()) }
    }

    /// Asks a question. The handle of any earlier question must have been dropped.
    pub fn ask(
        self,
        question: Question,
        game: Game,
        then: impl FnOnce(Option<Answer>) + 'static,
    ) -> QuestionHandle {
        self.state.write_value().job =
            Some(PendingQuestion { question, game, then: Box::new(then) });
        self.send();
        QuestionHandle(self)
    }

    /// Loads the worker ahead of its first question. A worker that has failed is not loaded again
    /// until it is needed, when the fault may have passed.
    pub fn warm_up(self) {
        if !self.state.read_value().has_failed {
            self.start();
        }
    }

    fn start(self) {
        let mut state = self.state.write_value();
        if state.running.is_none() {
            state.running = self.spawn();
        }
    }

    fn spawn(self) -> Option<LiveWorker> {
        // The build writes the release's own folder into this address.
        let worker = web_sys::Worker::new(&dom::setting("engine")?).ok()?;
        // An error event has no data, and so counts as no reply.
        let handler = Closure::<dyn Fn(_)>::new(move |event: web_sys::MessageEvent| {
            event.prevent_default();
            match event.data().as_bool() {
                Some(_) => self.watch(true),
                None => self.receive(event.data().as_string()),
            }
        });
        worker.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        worker.set_onerror(Some(handler.as_ref().unchecked_ref()));
        Some(LiveWorker { worker, _handler: handler })
    }

    fn send(self) {
        self.start();
        let state = self.state.read_value();
        let was_sent =
            state.job.as_ref().zip(state.running.as_ref()).is_some_and(|(job, running)| {
                running.worker.post_message(&job.question.write(&job.game).into()).is_ok()
            });
        drop(state);
        self.watch(was_sent);
    }

    fn watch(self, is_at_work: bool) {
        let mut state = self.state.write_value();
        let Some(job) = &state.job else { return };
        let millis = if is_at_work { silence_limit_millis(&job.question, &job.game) } else { 0 };
        state.watchdog = Some(Timeout::new(millis, move || self.receive(None)));
    }

    fn receive(self, reply: Option<String>) {
        let mut state = self.state.write_value();
        state.watchdog = None;
        let Some(job) = state.job.take() else {
            state.running = None;
            return;
        };
        let answer = reply.and_then(|reply| job.question.read_answer(&job.game, &reply));
        let had_failed = std::mem::replace(&mut state.has_failed, answer.is_none());
        if answer.is_none() {
            state.running = None;
        }
        if answer.is_none() && !had_failed {
            state.job = Some(job);
            drop(state);
            self.send();
        } else {
            drop(state);
            (job.then)(answer);
        }
    }
}
