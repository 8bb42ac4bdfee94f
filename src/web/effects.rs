//! Carries out the model's effects in the browser, for the store.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::browser::storage::BrowserStorage;
use super::browser::timer::Timeout;
use super::browser::worker::EngineWorker;
use super::browser::{address, audio, back, database, date, dom, files, language, relay, sharing};
use crate::app::friend::text::ID_DIGITS;
use crate::app::jobs::{Job, Reply};
use crate::app::storage::Rows;
use crate::app::{Effect, Focus, Message, Navigation, StorageSync};
use crate::formats::worker::Question;
use crate::series::Ticket;

/// The engine and the database open this long after the page starts, so as not to slow its first paint.
const FIRST_PAINT_MILLIS: u32 = 300;

/// How long a toolbar that has changed by itself takes no tap.
const TOOLBAR_HOLD_MILLIS: u32 = 500;

/// Whatever keeps a job going. Dropping it stops the job.
type Handle = Box<dyn std::any::Any>;

#[derive(Clone, Copy)]
pub struct EffectRunner {
    pub storage_sync: StoredValue<StorageSync<BrowserStorage>>,
    pub is_toolbar_held: RwSignal<bool>,
    toolbar_hold: StoredValue<Option<Timeout>, LocalStorage>,
    jobs: StoredValue<Vec<(Ticket, Handle)>, LocalStorage>,
    for_moves: EngineWorker,
    for_advice: EngineWorker,
}

impl EffectRunner {
    pub fn new() -> Self {
        let (for_moves, for_advice) = (EngineWorker::new(), EngineWorker::new());
        StoredValue::new_local(Timeout::new(FIRST_PAINT_MILLIS, move || {
            for_moves.warm_up();
            if !dom::is_embedded() {
                spawn_local(database::warm_up());
            }
        }));
        let storage =
            if dom::is_embedded() { BrowserStorage::Absent } else { BrowserStorage::Local };
        let storage_sync = StoredValue::new(StorageSync::new(storage, &address::folder()));
        Self {
            storage_sync,
            is_toolbar_held: RwSignal::new(false),
            toolbar_hold: StoredValue::new_local(None),
            jobs: StoredValue::new_local(Vec::new()),
            for_moves,
            for_advice,
        }
    }

    /// Carries out one effect. Nothing is dispatched before this returns, so effects run in order.
    pub fn run(self, effect: Effect, dispatch: impl Fn(Message) + Copy + 'static) {
        match effect {
            // An embedded page keeps its link for a reload, and leaves the history to its host
            // page.
            Effect::Save(..)
            | Effect::CatchBack(_)
            | Effect::SetAddress(_)
            | Effect::ClearQuery
                if dom::is_embedded() => {}
            Effect::Start(ticket, job) => {
                let handle =
                    self.start(job, move |reply| dispatch(Message::Replied(ticket, reply)));
                self.jobs.write_value().push((ticket, handle));
            }
            Effect::Stop(ticket) => self.jobs.write_value().retain(|job| job.0 != ticket),
            Effect::Focus(focus) => request_animation_frame(move || dom::focus(&selector(focus))),
            Effect::HoldToolbar => self.hold_the_toolbar(),
            Effect::CatchBack(presses) => back::catch(presses),
            Effect::SetAddress(fragment) => address::set_fragment(&fragment),
            Effect::ClearQuery => address::clear_query(),
            Effect::Share(link) => sharing::open_share_sheet(&link),
            Effect::MakeMatchId => {
                spawn_local(async move { dispatch(Navigation::MatchIdMade(random_id()).into()) })
            }
            Effect::Play(sound) => audio::play(sound.notes()),
            Effect::SetTitle(title) => document().set_title(title),
            Effect::LoadLanguage(tag) => language::choose(&tag),
            Effect::Save(name, text) => self.storage_sync.write_value().save(name, text),
            Effect::ConfirmMigration => self.storage_sync.write_value().confirm_migration(),
            Effect::Download(ending, text) => {
                files::download(
                    &format!("tic-tac-toe-{}.{ending}", date::in_figures(date::today())),
                    &text,
                );
            }
        }
    }

    fn hold_the_toolbar(self) {
        self.is_toolbar_held.set(true);
        let release = move || self.is_toolbar_held.set(false);
        self.toolbar_hold.set_value(Some(Timeout::new(TOOLBAR_HOLD_MILLIS, release)));
    }

    fn start(self, job: Job, reply: impl Fn(Reply) + 'static) -> Handle {
        match job {
            Job::Wait(millis) => Box::new(Timeout::new(millis, move || reply(Reply::Done))),
            Job::Ask(question, game) => {
                Box::new(self.worker_for(&question).ask(question, game, move |answer| {
                    reply(answer.map_or(Reply::Failed, Reply::Engine));
                }))
            }
            Job::Listen(channel) => Box::new(relay::listen(channel, reply)),
            Job::Poll(channels) => finish(reply, async move {
                relay::poll(channels).await.map_or_else(Reply::Refused, Reply::Polled)
            }),
            Job::Send { channel, text, copy_by } => finish(reply, async move {
                relay::send(channel, text, copy_by)
                    .await
                    .map_or_else(Reply::Refused, |()| Reply::Done)
            }),
            Job::Copy(link) => {
                let copied = sharing::copy(&sharing::in_full(&link));
                finish(reply, async move { if copied.await { Reply::Done } else { Reply::Failed } })
            }
            Job::Store(changes) => finish(reply, async move {
                database::store(&changes).await.map_or(Reply::Failed, Reply::Stored)
            }),
            Job::ReadGames(after, count) => finish(reply, read(Rows::Games, after, count)),
            Job::ReadReviews(start, count) => finish(reply, read(Rows::Reviews, start, count)),
            Job::ReadDate => finish(reply, async { Reply::Date(date::today()) }),
            Job::Fetch(name) => finish(reply, async move {
                files::fetch(&name).await.map_or(Reply::Failed, Reply::Fetched)
            }),
        }
    }

    const fn worker_for(self, question: &Question) -> EngineWorker {
        if question.is_for_a_move() { self.for_moves } else { self.for_advice }
    }
}

/// Runs a job that is not worth cancelling to its end.
fn finish(reply: impl Fn(Reply) + 'static, work: impl Future<Output = Reply> + 'static) -> Handle {
    spawn_local(async move { reply(work.await) });
    Box::new(())
}

async fn read(rows: Rows, from: String, count: u32) -> Reply {
    database::read(rows, &from, count).await.map_or(Reply::Failed, Reply::Rows)
}

fn random_id() -> String {
    let digit = |_| char::from_digit(getrandom::u32().expect("browsers have entropy") % 16, 16);
    (0..ID_DIGITS).filter_map(digit).collect()
}

fn selector(focus: Focus) -> String {
    String::from(match focus {
        Focus::Board => dom::BOARD_TAB_STOP,
        Focus::Sheet => dom::SHEET,
        Focus::OpenerOf(sheet) => return format!("#{}", sheet.opener()),
        Focus::WayBack => "#way-back",
        Focus::ReturnRow => "#return-row",
        Focus::Link => "#link",
        Focus::Language => ".language select",
        Focus::Review => dom::REVIEW,
        Focus::Button(key) => return format!("[data-key='{key}']"),
    })
}
