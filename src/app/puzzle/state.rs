//! The puzzles while they are on screen. Their list is fetched first.

use super::list::PuzzleList;
use super::position::GAMES;
use super::progress::Progress;
use super::session::{Action, Message, Purpose, PuzzleSession};
use crate::app::exercise::Idea;
use crate::app::jobs::{Job, Reply};
use crate::app::storage::Stored;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzles {
    /// The list is being fetched. Holds the bookmark to open then.
    Loading(String),
    /// The list could not be fetched. The bookmark waits for another try.
    Unavailable(String),
    Open(Box<PuzzleSession>),
}

/// In a bookmark, these stand for a puzzle's number: today's, and the next of a game.
const TODAYS: &str = "today";
const NEXT_OF: &str = "game-";

impl Puzzles {
    pub fn todays() -> Self {
        Self::Loading(TODAYS.into())
    }

    /// The player's next puzzle in the game with this index, on any `idea`.
    pub fn next_of(game: usize, idea: Option<Idea>) -> Self {
        Self::Loading(format!("{NEXT_OF}{game} {}", idea.map_or("", Idea::id)))
    }

    pub fn session(&self) -> Option<&PuzzleSession> {
        if let Self::Open(session) = self { Some(session) } else { None }
    }

    pub fn allows(&self, message: Message) -> bool {
        match self {
            Self::Loading(_) => false,
            Self::Unavailable(_) => message == Message::Retry,
            Self::Open(session) => session.allows(message),
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        progress: &mut Stored<Progress>,
        now: u64,
    ) -> Option<Action> {
        let Self::Open(session) = self else {
            *self = Self::Loading(self.bookmark());
            return None;
        };
        session.now = now;
        session.update(message, progress)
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
            Self::Loading(bookmark) | Self::Unavailable(bookmark) => bookmark.clone(),
            Self::Open(session) => session.bookmark(),
        }
    }

    pub fn jobs(&self) -> Vec<(Purpose, Job)> {
        match self {
            Self::Loading(_) => vec![(Purpose::List, Job::Fetch("puzzles.txt".into()))],
            Self::Unavailable(_) => Vec::new(),
            Self::Open(session) => session.jobs(),
        }
    }

    pub fn handle_reply(
        &mut self,
        purpose: Purpose,
        reply: Reply,
        progress: &mut Stored<Progress>,
        now: u64,
    ) -> Option<Action> {
        if let Self::Open(session) = self {
            session.now = now;
            return session.handle_reply(purpose, reply, progress);
        }
        let bookmark = self.bookmark();
        let session = if let Reply::Fetched(file) = reply {
            open(&file, &bookmark, progress, now)
        } else {
            None
        };
        *self =
            session.map_or(Self::Unavailable(bookmark), |session| Self::Open(Box::new(session)));
        None
    }
}

fn open(file: &str, bookmark: &str, progress: &Progress, now: u64) -> Option<PuzzleSession> {
    let (list, mut words) = (PuzzleList::read(file)?, bookmark.split(' '));
    let (first, idea) = (words.next()?, words.next().and_then(Idea::with_id));
    let own = |number| progress.own.get(number).map(|own| &own.puzzle);
    let marked = first.parse().ok().and_then(|number| list.get(number).or(own(number)));
    let game = first
        .strip_prefix(NEXT_OF)
        .and_then(|game| game.parse().ok())
        .filter(|&game| game < GAMES.len());
    let due = progress.own.due(now).next().filter(|_| idea.is_none());
    let puzzle =
        marked.or(due).or_else(|| progress.next(&list, game.unwrap_or(0), idea, &[]))?.clone();
    let moves = words.next().filter(|_| marked.is_some());
    let mut session = PuzzleSession::new(list, puzzle, idea, now);
    session.attempt.resume(moves.unwrap_or(""));
    session.wants_todays = first == TODAYS;
    Some(session)
}
