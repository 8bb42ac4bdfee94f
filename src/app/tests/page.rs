//! A stand-in for the store: it notes the model's effects, and replies when a test says so.

use crate::app::jobs::Delay;
use crate::app::{Effect, Job, Message, Model, Notice, Reply};
use crate::engine::Engine;
use crate::formats::worker;
use crate::rules::{Cell, Mark};
use crate::series::Ticket;

pub const PUZZLES: &str = include_str!("../../../public/app/puzzles.txt");
pub const FRIENDS: &str = "board=3x3";
/// Each of its two lines has both marks.
pub const DEAD: &str = "moves=a1b1a2b2&line=5&board=5x2";
pub const ID: &str = "0123456789abcdef0123456789abcdef";
pub const X_WINS: &str = "a1 b1 a2 b2 a3";

#[derive(Clone)]
pub struct Page {
    pub model: Model,
    pub running: Vec<(Ticket, Job)>,
}

impl Page {
    pub fn open(link: &str) -> Self {
        let mut page = Self { model: Model::new(1, true), running: Vec::new() };
        page.follow(link);
        page
    }

    /// Returns the effects that are not about jobs.
    pub fn send(&mut self, message: impl Into<Message>) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in self.model.update(message.into()) {
            match effect {
                Effect::Start(ticket, job) => self.running.push((ticket, job)),
                Effect::Stop(ticket) => self.running.retain(|job| job.0 != ticket),
                other => others.push(other),
            }
        }
        others
    }

    pub fn follow(&mut self, link: &str) -> Vec<Effect> {
        self.send(Message::LinkOpened(link.into()))
    }

    pub fn cell(&self, name: &str) -> Cell {
        self.model.game().shape().named(name).unwrap()
    }

    pub fn play(&mut self, moves: &str) {
        for name in moves.split(' ') {
            self.send(Message::CellChosen(self.cell(name)));
        }
    }

    /// Lets every job that is running now finish, with the real engine behind it.
    pub fn wait(&mut self) {
        for (ticket, job) in self.running.clone() {
            self.send(Message::Replied(ticket, reply_to(&job)));
        }
    }

    pub fn wait_until_idle(&mut self) {
        for _ in 0..400 {
            self.wait();
        }
        assert_eq!(self.running, []);
    }

    /// Replies to the first job of some kind.
    pub fn reply(&mut self, is_it: fn(&Job) -> bool, reply: Reply) -> Vec<Effect> {
        let &(ticket, _) = self.running.iter().find(|(_, job)| is_it(job)).expect("no such job");
        self.send(Message::Replied(ticket, reply))
    }

    pub fn fail_the_engine(&mut self) {
        self.reply(|job| matches!(job, Job::Ask(..)), Reply::Failed);
    }

    pub fn is_pausing(&self) -> bool {
        self.running.iter().any(|(_, job)| matches!(job, Job::Wait(Delay::Pause(_), _)))
    }

    pub fn moves(&self) -> String {
        let game = self.model.game();
        game.moves().iter().map(|&cell| game.shape().name(cell)).collect()
    }

    pub fn count(&self) -> usize {
        self.model.game().moves().len()
    }

    pub fn status(&self) -> String {
        self.model.status_view().headline.concat()
    }

    pub fn help(&self) -> String {
        self.model.status_view().help
    }

    /// Presses the button beside the status.
    pub fn press(&mut self, label: &str) -> Vec<Effect> {
        let (shown, message) = self.model.status_view().action.expect("no button");
        assert_eq!(shown, label);
        self.send(message)
    }

    pub fn score(&self) -> [u32; 2] {
        Mark::BOTH.map(|mark| self.model.card_view(mark).score)
    }

    pub fn notices(&self) -> &[Notice] {
        &self.model.notices.0
    }
}

/// Each reading is a second on, so a search stops at its first look.
pub fn leaping_clock() -> f64 {
    thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    NOW.replace(NOW.get() + 1_000.0)
}

pub fn reply_to(job: &Job) -> Reply {
    let (question, game) = match job {
        Job::Ask(question, game) => (question, game),
        Job::FetchPuzzles => return Reply::Fetched(PUZZLES.into()),
        _ => return Reply::Done,
    };
    thread_local!(static ENGINE: std::cell::RefCell<Engine> = Engine::new(1, leaping_clock).into());
    let text = ENGINE.with_borrow_mut(|engine| worker::reply(engine, &question.write(game)));
    Reply::Engine(question.read_report(game, &text.unwrap()).unwrap())
}
