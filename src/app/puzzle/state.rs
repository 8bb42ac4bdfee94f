//! The puzzles while they are on screen. Their list is fetched first.

use super::attempt::Attempt;
use super::list::PuzzleList;
use super::progress::Progress;
use super::session::{Action, Message, Purpose, PuzzleSession};
use crate::app::jobs::{Job, Reply};
use crate::app::storage::Stored;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzles {
    /// The list is being fetched. Holds the bookmark to open then; empty for the player's next
    /// puzzle.
    Loading(String),
    Open(Box<PuzzleSession>),
}

/// The bookmark of today's puzzle, whichever that turns out to be.
const TODAYS: &str = "today";

impl Puzzles {
    pub fn todays() -> Self {
        Self::Loading(TODAYS.into())
    }

    pub fn session(&self) -> Option<&PuzzleSession> {
        if let Self::Open(session) = self { Some(session) } else { None }
    }

    pub fn allows(&self, message: Message) -> bool {
        self.session().is_some_and(|session| session.allows(message))
    }

    pub fn update(&mut self, message: Message, progress: &mut Stored<Progress>) -> Option<Action> {
        let Self::Open(session) = self else { return None };
        session.update(message, progress)
    }

    /// Tells the puzzles the time, with which a change of level is dated.
    pub fn set_clock(&mut self, now: u64) {
        if let Self::Open(session) = self {
            session.now = now;
        }
    }

    /// Reads the date again when the page comes back into view, perhaps on another day.
    pub fn wake(&mut self) {
        if let Self::Open(session) = self {
            session.needs_date = true;
        }
    }

    /// The current attempt as text. A puzzle's number alone is a valid bookmark too.
    pub fn bookmark(&self) -> String {
        match self {
            Self::Loading(bookmark) => bookmark.clone(),
            Self::Open(session) => session.attempt.bookmark(),
        }
    }

    pub fn jobs(&self) -> Vec<(Purpose, Job)> {
        self.session()
            .map_or_else(|| vec![(Purpose::List, Job::Fetch("puzzles"))], PuzzleSession::jobs)
    }

    pub fn handle_reply(
        &mut self,
        purpose: Purpose,
        reply: Reply,
        progress: &mut Stored<Progress>,
    ) -> Option<Action> {
        let session = match (&mut *self, reply) {
            (Self::Open(session), reply) => return session.handle_reply(purpose, reply, progress),
            (Self::Loading(bookmark), Reply::Fetched(file)) => open(&file, bookmark, progress),
            (Self::Loading(_), _) => None,
        };
        let Some(session) = session else { return Some(Action::Unavailable) };
        *self = Self::Open(Box::new(session));
        None
    }
}

fn open(file: &str, bookmark: &str, progress: &Progress) -> Option<PuzzleSession> {
    let (list, mut words) = (PuzzleList::read(file)?, bookmark.split(' '));
    let marked = words.next().and_then(|number| list.get(number.parse().ok()?));
    let mut attempt = Attempt::new(marked.or_else(|| progress.next(&list, &[]))?.clone());
    if marked.is_some() {
        attempt.resume(words);
    }
    let mut session = PuzzleSession::new(list, attempt);
    session.wants_todays = bookmark == TODAYS;
    Some(session)
}
