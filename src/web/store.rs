//! The one shared store. Components send it events; it steps the series, saves
//! it, and carries out the commands, whose answers come back as events.

use std::ops::Deref;

use leptos::prelude::*;
use tictactoe::engine::Level;
use tictactoe::formats::link;
use tictactoe::formats::messages::{Answer, Question};
use tictactoe::series::{Command, Event, Series, Ticket};
use tictactoe::wording::notices;
use web_sys::js_sys::Date;

use super::browser::timer::Timer;
use super::browser::worker::EngineWorker;
use super::browser::{address, dom};
use super::notices::{Notices, Topic};
use super::saving::Saver;

/// The engine loads this long after the page starts, so as not to slow its first paint.
const FIRST_PAINT_MILLIS: i32 = 300;
const PAUSE_MILLIS: i32 = 3_000;
/// Even an instant reply waits, so that a person sees it happen.
const REPLY_MILLIS: i32 = 450;
/// The tab that made a change has this long to follow it up before another does.
const HEAD_START_MILLIS: i32 = 2_000;

#[derive(Clone, Copy)]
pub struct Store {
    series: RwSignal<Series>,
    pub notices: Notices,
    saver: StoredValue<Saver>,
    computer: EngineWorker,
    timer: Timer,
}

impl Store {
    /// Opens the saved game, and then any link.
    pub fn open() -> Self {
        let notices = Notices::new();
        let store = Self {
            series: RwSignal::new(Series::default()),
            notices,
            saver: StoredValue::new(Saver::new(notices)),
            computer: EngineWorker::new(),
            timer: Timer::new(),
        };
        store.catch_up(0);
        store.save();
        store.open_link();
        dom::listen("hashchange", move |_| store.open_link());
        for event in ["storage", "pageshow"] {
            dom::listen(event, move |_| store.catch_up(HEAD_START_MILLIS));
        }
        Timer::new().set(FIRST_PAINT_MILLIS, move || store.computer.warm_up());
        store
    }

    /// The series. A component that reads it is redrawn when it changes.
    pub fn series(self) -> impl Deref<Target = Series> {
        self.series.read()
    }

    pub fn dispatch(self, event: Event) {
        self.catch_up(HEAD_START_MILLIS);
        let ticket = self.series().ticket();
        let Ok(command) = self.series.write().step(event) else { return };
        self.save();
        if self.series().ticket() != ticket {
            self.run(command);
        }
    }

    /// Stops whatever work is under way, and starts the next.
    fn run(self, command: Option<Command>) {
        self.timer.clear();
        self.computer.cancel();
        match command {
            Some(Command::Think(ticket, level)) => self.think(ticket, level),
            Some(Command::StartPause(ticket)) => {
                self.timer.set(PAUSE_MILLIS, move || self.dispatch(Event::PauseEnded(ticket)));
            }
            None => {}
        }
    }

    fn think(self, ticket: Ticket, level: Level) {
        let game = self.series().game().clone();
        let quick = level.quick_move(game.board(), game.turn(), getrandom::u64().unwrap_or(0));
        let asked = Date::now();
        let play = move |cell: Option<_>| {
            let Some(cell) = cell else { return };
            let wait = (REPLY_MILLIS - (Date::now() - asked) as i32).clamp(0, REPLY_MILLIS);
            self.timer.set(wait, move || self.dispatch(Event::ComputerMoved(ticket, cell)));
        };
        if !level.searches() {
            return play(quick);
        }
        self.computer.ask(Question::Move(level), game, move |answer| {
            if let Some(Answer::Move(cell)) = answer {
                self.notices.clear(Topic::Engine);
                play(Some(cell));
            } else {
                self.notices.show(Topic::Engine, notices::WEAKER_MOVE);
                play(quick);
            }
        });
    }

    fn save(self) {
        self.saver.write_value().save(&self.series());
    }

    /// Takes over the save if another tab has changed it. A save is the whole
    /// series, so two tabs that finish one game each write the same one point.
    fn catch_up(self, wait_millis: i32) {
        let Some(saved) = self.saver.write_value().news() else { return };
        let command = self.series.write().adopt(saved);
        self.run(None);
        if command.is_some() {
            self.timer.set(wait_millis, move || self.run(command));
        }
    }

    fn open_link(self) {
        match link::read(&address::fragment()) {
            Ok(None) => return,
            Ok(Some(link)) => {
                self.notices.clear(Topic::Link);
                self.dispatch(Event::Opened(link.game, link.players));
            }
            Err(cause) => self.notices.show(Topic::Link, &notices::bad_link(&cause)),
        }
        address::clear_fragment();
    }
}
