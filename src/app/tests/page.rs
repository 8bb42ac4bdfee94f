//! A stand-in for the store: it saves, notes the model's other effects, and replies when a test says so.

pub use super::disk::{Database, Disk};
use crate::app::StorageSync;
use crate::app::board::Drawings;
pub use crate::app::chooser::Choice;
pub use crate::app::jobs::{Job, RelayError, RelayEvent, RelayMessage, Reply};
pub use crate::app::message::Purpose;
pub use crate::app::play::SizeMessage;
use crate::app::screen::Control;
pub use crate::app::{Effect, Focus, Message, Model, Navigation, Notice, PlaceKind, Sheet};
pub use crate::app::{
    board, exercise, friend, lesson, my_games, play, puzzle, review, save, set_up, settings, share,
};
use crate::engine::Engine;
use crate::formats::{moves, worker};
use crate::language::text;
use crate::rules::{Cell, Game, Mark};
use crate::series::{Event, Series, Ticket};

pub const FRIENDS: &str = "board=3x3";
/// Each of its two lines has both marks.
pub const DEAD: &str = "moves=a1b1a2b2&line=5&board=5x2";
pub const ID: &str = "0123456789abcdef0123456789abcdef";
pub const X_WINS: &str = "a1 b1 a2 b2 a3";

#[derive(Clone)]
pub struct Page {
    pub model: Model,
    pub running: Vec<(Ticket, Job)>,
    /// The wait for the next poll of the matches. It is kept apart, as it never ends for good.
    pub next_poll: Option<Ticket>,
    /// In seconds since 1970.
    pub now: u64,
    /// The date on the player's calendar, in days since 1970.
    pub today: usize,
    storage_sync: StorageSync<Disk>,
}

impl Page {
    /// A first visit, in a browser of its own.
    pub fn open(link: &str) -> Self {
        let mut page = Self::tab(&Disk::default());
        page.follow(link);
        page
    }

    pub fn tab(disk: &Disk) -> Self {
        thread_local!(static SEED: std::cell::Cell<u64> = const { std::cell::Cell::new(1) });
        let model = Model::new(SEED.replace(SEED.get() + 1), true);
        let storage_sync = StorageSync::new(disk.share(), "/");
        let mut page = Self {
            model,
            running: Vec::new(),
            next_poll: None,
            now: 1_800_000_000,
            today: 20_833,
            storage_sync,
        };
        page.catch_up();
        page
    }

    pub const fn disk(&self) -> &Disk {
        &self.storage_sync.storage
    }

    pub fn reloaded(&self) -> Self {
        let mut page = Self { now: self.now, today: self.today, ..Self::tab(self.disk()) };
        page.send(Navigation::Reloaded(self.model.bookmark()));
        page.send(Message::Woke);
        page
    }

    /// As when another tab has saved.
    pub fn catch_up(&mut self) -> Vec<Effect> {
        let messages = self.storage_sync.load_all();
        self.apply(messages)
    }

    pub fn with_sheet(sheet: Sheet, link: &str) -> Self {
        let mut page = Self::open(link);
        let effects = page.send(Navigation::OpenSheet(sheet));
        assert_eq!(effects, [Effect::CatchBack(1), Effect::Focus(Focus::Sheet)]);
        page
    }

    pub fn allows(&self, message: impl Into<Message>) -> bool {
        self.model.allows(&message.into())
    }

    /// Returns the effects that are neither about jobs nor about saving.
    pub fn send(&mut self, message: impl Into<Message>) -> Vec<Effect> {
        let (message, mut messages) = (message.into(), self.storage_sync.load(save::PLAY));
        if let Message::Play(play::Message::Step(event)) = &message {
            assert!(is_sent_by_a_control(event), "the page never sends {event:?}");
        }
        messages.push(message);
        self.apply(messages)
    }

    /// Unless it is slow, the database answers at once, and a record is read at once.
    fn apply(&mut self, messages: Vec<Message>) -> Vec<Effect> {
        let (mut others, mut messages) = (Vec::new(), messages);
        loop {
            for effect in
                messages.into_iter().flat_map(|message| self.model.update(message, self.now))
            {
                match effect {
                    Effect::Start(ticket, Job::Wait(friend::POLL_MILLIS)) => {
                        self.next_poll = Some(ticket)
                    }
                    Effect::Start(ticket, job) => self.running.push((ticket, job)),
                    Effect::Stop(ticket) if self.next_poll == Some(ticket) => self.next_poll = None,
                    Effect::Stop(ticket) => self.running.retain(|job| job.0 != ticket),
                    Effect::Save(name, text) => self.storage_sync.save(name, text),
                    Effect::ConfirmMigration => self.storage_sync.confirm_migration(),
                    other => others.push(other),
                }
            }
            messages = Vec::from_iter(self.storage_sync.flush());
            let mut jobs = self.running.iter().filter(|_| !self.disk().is_slow());
            messages.extend(jobs.find_map(|(ticket, job)| {
                let is_a_record = matches!(job, Job::Ask(worker::Question::Record(..), _));
                let reply = self.disk().run(job).or_else(|| is_a_record.then(|| reply_to(job)));
                Some(Message::Replied(*ticket, reply?))
            }));
            if messages.is_empty() {
                return others;
            }
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Navigation::OpenSheet(Sheet::Share));
        self.send(share::Message::MovesTyped(text.into()));
        self.send(share::Message::OpenMoves);
    }

    /// The text that `Save as SGF` downloads.
    pub fn sgf(&mut self) -> String {
        let [Effect::Download("sgf", file)] =
            &self.send(share::Message::SaveAsSgf("2027-01-15".into()))[..]
        else {
            panic!()
        };
        file.clone()
    }

    pub fn follow(&mut self, link: &str) -> Vec<Effect> {
        self.send(Message::LinkOpened(link.into()))
    }

    pub fn cell(&self, name: &str) -> Cell {
        self.model.game().shape().named(name).unwrap()
    }

    pub fn play(&mut self, moves: &str) {
        for name in moves.split(' ') {
            self.send(board::Message::Chosen(self.cell(name)));
        }
    }

    /// Plays for both sides: a person's move by a tap, and the computer's after its wait.
    pub fn play_both(&mut self, moves: &str) {
        for name in moves.split(' ') {
            if self.model.screen().is_persons_turn() {
                self.play(name);
            } else {
                self.model.play.script_the_computer(self.cell(name));
                self.reply(|job| matches!(job, Job::Wait(_)), Reply::Done);
            }
            assert!(self.moves().ends_with(name), "{name} was not played");
        }
    }

    /// Lets every job that is running now finish, with the real engine behind it.
    pub fn wait(&mut self) {
        for (ticket, job) in self.running.clone() {
            let reply = match job {
                Job::ReadDate => Reply::Date(self.today),
                _ => self.disk().run(&job).unwrap_or_else(|| reply_to(&job)),
            };
            self.send(Message::Replied(ticket, reply));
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

    pub fn resign(&mut self) {
        self.send(friend::Message::Resign);
        self.press("Really resign");
    }

    pub fn fail_the_engine(&mut self) {
        self.reply(|job| matches!(job, Job::Ask(..)), Reply::Failed);
    }

    pub fn is_pausing(&self) -> bool {
        self.job_for(|purpose| matches!(purpose, Purpose::Play(play::Purpose::Pause(_)))).is_some()
    }

    pub fn job_for(&self, is_it: fn(&Purpose) -> bool) -> Option<(Ticket, Job)> {
        let is_for_it = |ticket| self.model.jobs.purpose(ticket).is_some_and(is_it);
        self.running.iter().find(|&&(ticket, _)| is_for_it(ticket)).cloned()
    }

    pub const fn place(&self) -> PlaceKind {
        self.model.place.kind()
    }

    pub fn series(&self) -> &Series {
        self.model.play.series()
    }

    pub fn review(&self) -> &review::Review {
        self.model.place.review().unwrap()
    }

    pub fn game(&self) -> Game {
        self.model.game().clone()
    }

    pub fn drawings(&self) -> Drawings {
        self.model.board_view().drawings
    }

    pub fn save(&self) -> Vec<save::Entry> {
        self.model.entries()
    }

    /// The moves of each of My games, newest first, as a new tab finds them.
    pub fn kept(&self) -> Vec<String> {
        let disk = self.disk().clone();
        disk.set_database(Database::Working);
        let mut tab = Self::tab(&disk);
        tab.send(Navigation::Chosen(Choice::MyGames));
        tab.listed()
    }

    /// The moves of each game in the open list.
    pub fn listed(&self) -> Vec<String> {
        let games = self.model.my_games.games().map(|line| line.record().unwrap().game);
        games.map(|game| moves::write(game.shape(), game.moves())).collect()
    }

    /// The labels of the buttons beside the status.
    pub fn offers(&self) -> Vec<&'static str> {
        self.model.status().actions.into_iter().map(|action| text(action.key)).collect()
    }

    /// The labels of the toolbar's buttons. The one that is what to do next has a star.
    pub fn tools(&self) -> String {
        let label =
            |tool: Control<_>| text(tool.key).to_owned() + if tool.is_primary { "*" } else { "" };
        self.model.toolbar().into_iter().map(label).collect::<Vec<_>>().join(", ")
    }

    pub fn link(&self) -> String {
        self.model.link().fragment
    }

    pub fn link_help(&self) -> String {
        self.model.share.help(self.model.link())
    }

    pub fn name(&self, mark: Mark) -> String {
        self.model.card(mark).unwrap().side.name.to_string()
    }

    /// The line under the title, without the isolates round its names.
    pub fn heading(&self) -> String {
        self.model.heading().detail.replace(['\u{2068}', '\u{2069}'], "")
    }

    pub fn alert_in_sheet(&self) -> Option<String> {
        self.model.sheet_alerts().pop()
    }

    pub fn moves(&self) -> String {
        let game = self.model.game();
        game.moves().iter().map(|&cell| game.shape().name(cell)).collect()
    }

    pub fn count(&self) -> usize {
        self.model.game().moves().len()
    }

    pub fn status(&self) -> String {
        let headline = self.model.status().headline;
        headline.before + &headline.name + &headline.after
    }

    pub fn help(&self) -> String {
        self.model.status().help
    }

    /// Presses the button beside the status.
    pub fn press(&mut self, label: &str) -> Vec<Effect> {
        let mut actions = self.model.status().actions.into_iter();
        self.send(actions.find(|action| text(action.key) == label).expect("no such button").sends)
    }

    pub fn score(&self) -> [u32; 2] {
        Mark::BOTH.map(|mark| self.model.card(mark).unwrap().score)
    }

    pub fn notices(&self) -> &[Notice] {
        &self.model.notices.all
    }
}

/// Whether a button, a key or a setting sends this event. The page's own logic sends the others.
const fn is_sent_by_a_control(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        NewGame
            | Restart
            | Undo
            | Redo
            | Continue
            | DrawCalled
            | BoardChosen(_)
            | EvenOpeningsSet(_)
            | WentBack
            | PlayerChosen(..)
            | RankChosen(_)
            | AutoNextSet(_)
            | OverlayChosen(_)
    )
}

/// Each reading is a second on, so a search stops at its first look.
pub fn leaping_clock() -> f64 {
    thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    NOW.replace(NOW.get() + 1_000.0)
}

pub fn reply_to(job: &Job) -> Reply {
    let (question, game) = match job {
        Job::Ask(question, game) => (question, game),
        Job::Fetch(name) => {
            let folder = if name.starts_with("lessons/") { "." } else { "public/app" };
            return Reply::Fetched(std::fs::read_to_string(format!("{folder}/{name}")).unwrap());
        }
        Job::Poll(_) => return Reply::Polled(Vec::new()),
        _ => return Reply::Done,
    };
    thread_local!(static ENGINE: std::cell::RefCell<Engine> = Engine::new(1, leaping_clock).into());
    let text = ENGINE.with_borrow_mut(|engine| worker::reply(engine, &question.write(game)));
    Reply::Engine(question.read_answer(game, &text.unwrap()).unwrap())
}
