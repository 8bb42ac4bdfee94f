//! The model: all the state of the page.

use super::account::KeptAccounts;
use super::board::{BoardState, Demonstration};
use super::friend::{MatchListing, Matches, OpenMatch, Outbox, channels};
use super::jobs::{Job, Jobs};
use super::lesson::Course;
use super::library::{Library, RETRY_MILLIS};
use super::message::{Message, Navigation, Purpose};
use super::my_games::MyGames;
use super::notices::Notices;
use super::place::Place;
use super::play::{self, Play};
use super::puzzle;
use super::screen::Screen;
use super::settings::Settings;
use super::share::{self, Share};
use super::sheet::Sheet;
use super::storage::Stored;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    pub(super) place: Place,
    pub(super) sheet: Option<Sheet>,
    pub(super) board: BoardState,
    pub(super) notices: Notices,

    pub(super) play: Play,
    pub(super) matches: Matches,
    pub(super) match_listing: MatchListing,
    pub(super) outbox: Outbox,
    pub(super) puzzle_progress: Stored<puzzle::Progress>,
    pub(super) course: Stored<Course>,
    /// The id of the lost game beside whose result the lessons are offered.
    pub(super) lessons_offered_at: Option<u64>,
    pub(super) my_games: MyGames,
    pub(super) accounts: KeptAccounts,
    pub(super) share: Share,
    pub(super) unread_record: Option<UnreadRecord>,
    pub(super) settings: Settings,

    pub(super) library: Library,
    /// Whether an older release's save is waiting for the library to confirm its games.
    pub(super) is_migrating: bool,
    pub(super) browser: Browser,
    pub(super) jobs: Jobs<Purpose>,
}

/// A record that the worker is reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadRecord {
    pub text: String,
    /// Whether the text is the address's fragment, which opens as a game to go on with.
    pub is_the_address: bool,
}

/// What is known of the browser that the page runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Browser {
    pub has_relay: bool,
    pub is_visible: bool,
    pub is_embedded: bool,
    pub storage_expires: bool,
    /// Whether the storage has refused some of the save.
    pub cannot_save: bool,
    /// When the latest message came, in seconds since 1970.
    pub now: u64,
}

impl Model {
    /// A first visit. The same seed and messages always give the same model.
    pub fn new(seed: u64, has_relay: bool) -> Self {
        let play = Play::new(seed);
        Self {
            place: Place::Play,
            sheet: None,
            board: BoardState::new(play.game(), play.is_persons_turn()),
            notices: Notices::default(),
            play,
            matches: Matches::default(),
            my_games: MyGames::default(),
            match_listing: MatchListing::default(),
            outbox: Outbox::default(),
            puzzle_progress: Stored::default(),
            course: Stored::default(),
            lessons_offered_at: None,
            accounts: KeptAccounts::default(),
            library: Library::default(),
            is_migrating: false,
            share: Share::default(),
            unread_record: None,
            settings: Settings::default(),
            browser: Browser {
                has_relay,
                is_visible: true,
                is_embedded: false,
                storage_expires: false,
                cannot_save: false,
                now: 0,
            },
            jobs: Jobs::default(),
        }
    }

    /// The place that the player is in.
    pub(super) fn screen(&self) -> &dyn Screen {
        match &self.place {
            Place::Play => &self.play,
            Place::Review(review) => &**review,
            Place::Match(open) => &**open,
            Place::Puzzles(puzzles) => puzzles,
            Place::Lesson(lesson) => &**lesson,
            Place::SetUp(editor) => &**editor,
        }
    }

    /// Whether a message applies here and now. A message that does not is dropped, and a button
    /// that would send it is not shown.
    pub fn allows(&self, message: &Message) -> bool {
        let place = &self.place;
        match message {
            // This switch is in the chooser, which opens in every place.
            Message::Play(play::Message::TwoPlayersSet(_)) => true,
            Message::Play(message) => *place == Place::Play && self.play.allows(message),
            Message::Review(message) => {
                place.review().is_some_and(|review| review.allows(*message))
            }
            Message::Friend(message) => place.open_match().is_some_and(|open| open.allows(message)),
            Message::Puzzle(message) => {
                place.puzzles().is_some_and(|puzzles| puzzles.allows(*message))
            }
            Message::Lesson(message) => {
                place.lesson().is_some_and(|lesson| lesson.allows(*message))
            }
            Message::SetUp(message) => place.editor().is_some_and(|editor| editor.allows(*message)),
            Message::RuleChosen(_) => self.has_sheet(Sheet::Rules),
            Message::Navigation(Navigation::OpenSheet(sheet)) => self.has_sheet(*sheet),
            Message::Share(share::Message::SaveAsSgf(_)) => {
                self.screen().played().is_some_and(|played| !played.game.moves().is_empty())
            }
            Message::Renamed(..) => match place {
                Place::Play | Place::Match(_) => true,
                Place::Review(_) | Place::Puzzles(_) | Place::Lesson(_) | Place::SetUp(_) => false,
            },
            _ => true,
        }
    }

    /// Whether a sheet applies here and now. One that no longer does is closed.
    pub(super) fn has_sheet(&self, sheet: Sheet) -> bool {
        match sheet {
            Sheet::AllPuzzles | Sheet::SendResult => self.place.puzzles().is_some(),
            Sheet::Invite | Sheet::SendMove => self.place.open_match().is_some(),
            Sheet::Player(_) => self.screen().players().is_some(),
            Sheet::Rules => match &self.place {
                Place::Play => self.game().shape().is_gomoku(),
                Place::Review(review) => review.has_an_assumed_rule(),
                Place::SetUp(_) => true,
                Place::Match(_) | Place::Puzzles(_) | Place::Lesson(_) => false,
            },
            Sheet::Games
            | Sheet::Custom
            | Sheet::Lessons
            | Sheet::MyGames
            | Sheet::OpenAGame
            | Sheet::Settings
            | Sheet::Share => true,
        }
    }

    /// Every job that should be running.
    pub(super) fn wanted_jobs(&self) -> Vec<(Purpose, Job)> {
        let mut jobs = match &self.place {
            Place::Play => wrapped(self.play.jobs(self.is_watched()), Purpose::Play),
            Place::Review(review) => Vec::from_iter(review.job().map(|job| (Purpose::Review, job))),
            Place::Match(open) => wrapped(open.jobs(), Purpose::Friend),
            Place::Puzzles(puzzles) => wrapped(puzzles.jobs(), Purpose::Puzzle),
            Place::Lesson(lesson) => Vec::from_iter(
                lesson.job(&self.settings.language).map(|job| (Purpose::Lesson, job)),
            ),
            Place::SetUp(_) => Vec::new(),
        };
        if let Some(job) = self.record_job() {
            // The worker that gives advice reads records too, and takes one question at a time.
            jobs.retain(
                |(_, job)| !matches!(job, Job::Ask(question, _) if !question.is_for_a_move()),
            );
            jobs.push((Purpose::Record, job));
        }
        if self.browser.has_relay {
            let awaits = self.place.open_match().is_some_and(OpenMatch::awaits_its_connection);
            let keeps_watch = self.browser.is_visible
                && !channels(&self.matches, self.place.match_id(), self.browser.now).is_empty();
            jobs.extend(wrapped(
                self.outbox.jobs(&self.matches, awaits, keeps_watch),
                Purpose::Friend,
            ));
        }
        let demonstration = self.board.demonstration.as_ref().and_then(Demonstration::job);
        jobs.extend(demonstration.map(|job| (Purpose::Demonstration, job)));
        jobs.extend(wrapped(self.library.job(), Purpose::Library));
        jobs.extend(wrapped(self.my_games.job(), Purpose::MyGames));
        jobs.extend(self.accounts.job().map(|job| (Purpose::KeptAccounts, job)));
        // What the storage has refused is tried again after every message.
        jobs.extend(
            self.browser.cannot_save.then_some((Purpose::SaveAgain, Job::Wait(RETRY_MILLIS))),
        );
        jobs.extend(self.share.job().map(|job| (Purpose::Share, job)));
        jobs
    }

    /// Whether the player can see the board.
    pub(super) const fn is_watched(&self) -> bool {
        self.browser.is_visible && self.sheet.is_none()
    }
}

/// Wraps the purpose of each of a feature's jobs in the frame's `Purpose`.
fn wrapped<Inner>(
    jobs: impl IntoIterator<Item = (Inner, Job)>,
    wrap: fn(Inner) -> Purpose,
) -> Vec<(Purpose, Job)> {
    jobs.into_iter().map(|(purpose, job)| (wrap(purpose), job)).collect()
}
