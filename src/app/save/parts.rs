//! The save, in parts: one entry of the storage for each. See `docs/formats.md`.

use crate::app::friend::{self, LocalMatch};
use crate::app::play::{self, OwnGames, SavedGames};
use crate::app::puzzle;
use crate::app::review::KeptReviews;
use crate::app::settings::Preferences;
use crate::app::storage::{Reader, Unreadable, VERSION, Writer, checksum};
use crate::series::Snapshot;

pub const PLAY: &str = "play";
const SETTINGS: &str = "settings";
const PUZZLES: &str = "puzzles";
pub const REVIEWS: &str = "reviews";
const MATCH: &str = "match:";

/// The last version that kept everything in one text.
const OLD_VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Play(Box<SavedGames>),
    Settings(Preferences),
    Reviews(KeptReviews),
    Puzzles(puzzle::Progress),
    Match(Box<LocalMatch>),
}

/// The parts that could be read from a stored text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadedParts {
    pub parts: Vec<Part>,
    /// The player's place, which versions 1 and 2 stored with the save.
    pub bookmark: String,
    /// Whether every line could be read.
    pub is_whole: bool,
}

/// How much of the last change the storage accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Everything,
    AllButMyGames,
    Failing,
}

/// A storage entry's name and text.
pub type Entry = (String, String);

fn entry(name: &str, write: impl FnOnce(&mut Writer)) -> Entry {
    let mut writer = Writer::new(VERSION);
    write(&mut writer);
    (name.into(), writer.finish())
}

pub fn of_play(games: &OwnGames<impl AsRef<Snapshot>>) -> Entry {
    entry(PLAY, |writer| play::text::write(games, writer))
}

pub fn of_reviews(reviews: &KeptReviews) -> Entry {
    entry(REVIEWS, |writer| reviews.write(writer))
}

pub fn of_settings(preferences: Preferences) -> Entry {
    entry(SETTINGS, |writer| preferences.write(writer))
}

pub fn of_puzzles(progress: &puzzle::Progress) -> Entry {
    entry(PUZZLES, |writer| progress.write(writer))
}

pub fn of_match(local: &LocalMatch) -> Entry {
    entry(&name_of_match(&local.state.id), |writer| friend::write_match(local, writer))
}

pub fn name_of_match(id: &str) -> String {
    format!("{MATCH}{id}")
}

pub fn id_of_match(name: &str) -> Option<&str> {
    name.strip_prefix(MATCH)
}

impl Part {
    pub fn entry(&self) -> Entry {
        match self {
            Self::Play(games) => of_play(games),
            Self::Settings(preferences) => of_settings(*preferences),
            Self::Reviews(reviews) => of_reviews(reviews),
            Self::Puzzles(progress) => of_puzzles(progress),
            Self::Match(local) => of_match(local),
        }
    }
}

/// Reads the entry with this name.
pub fn read(name: &str, text: &str) -> Result<LoadedParts, Unreadable> {
    let reader = &mut Reader::new(text, VERSION)?;
    let part = match name {
        PLAY => play::text::read(reader).map(|games| Part::Play(Box::new(games))),
        SETTINGS => Some(Part::Settings(Preferences::read(reader))),
        REVIEWS => Some(Part::Reviews(KeptReviews::read(reader))),
        PUZZLES => Some(Part::Puzzles(puzzle::Progress::read(reader))),
        _ => {
            let local = friend::read_matches(reader).pop();
            let local = local.filter(|local| id_of_match(name) == Some(&local.state.id));
            local.map(|local| Part::Match(Box::new(local)))
        }
    };
    let parts = vec![part.ok_or(Unreadable::Damaged)?];
    Ok(LoadedParts { parts, bookmark: String::new(), is_whole: reader.was_whole() })
}

/// Reads a save of version 1 or 2. Version 2 only adds lines and words to version 1.
pub fn read_old(text: &str) -> Result<LoadedParts, Unreadable> {
    let reader = &mut Reader::new(text, OLD_VERSION)?;
    let games = play::text::read(reader).map(|mut games| {
        play::text::migrate_from_version_2(&mut games, checksum(text));
        Part::Play(Box::new(games))
    });
    let mut parts = Vec::from_iter(games);
    parts.extend([
        Part::Settings(Preferences::read(reader)),
        Part::Puzzles(puzzle::Progress::read(reader)),
    ]);
    let locals = friend::read_matches(reader);
    let was_in_match = reader.flag("in-match");
    let in_match = locals.first().filter(|_| was_in_match);
    let bookmark = match (reader.all("in-puzzle", Some).pop(), in_match) {
        (Some(number), _) => format!("puzzle {number}"),
        (None, Some(local)) => format!("match {}", local.state.id),
        (None, None) => String::new(),
    };
    parts.extend(locals.into_iter().rev().map(|local| Part::Match(Box::new(local))));
    Ok(LoadedParts { parts, bookmark, is_whole: reader.was_whole() })
}
