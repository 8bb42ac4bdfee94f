//! The save, in parts: one entry of the storage for each. See `docs/formats.md`.

use super::friend::{self, Record};
use super::play::{self, OwnGames};
use super::puzzle;
use super::review::KeptReviews;
use super::settings::Preferences;
use super::storage::{Reader, Unreadable, VERSION, Writer, checksum};

pub const PLAY: &str = "play";
const SETTINGS: &str = "settings";
const PUZZLES: &str = "puzzles";
pub const REVIEWS: &str = "reviews";
const MATCH: &str = "match:";

/// The last version that kept everything in one text.
pub const OLD_VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Play(Box<OwnGames>),
    Settings(Preferences),
    Reviews(KeptReviews),
    Puzzles(puzzle::Progress),
    Match(Box<Record>),
}

/// What could be read of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub parts: Vec<Part>,
    /// Where the player was, in a version that kept that with the rest.
    pub bookmark: String,
    pub is_whole: bool,
}

/// How much of what should be stored is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Everything,
    AllButMyGames,
    Failing,
}

/// An entry's name, and its text.
pub type Entry = (String, String);

fn entry(name: &str, write: impl FnOnce(&mut Writer)) -> Entry {
    let mut writer = Writer::new(VERSION);
    write(&mut writer);
    (name.into(), writer.finish())
}

pub fn of_play(games: &OwnGames) -> Entry {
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

pub fn of_match(record: &Record) -> Entry {
    entry(&name_of_match(&record.state.id), |writer| friend::write_record(record, writer))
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
            Self::Match(record) => of_match(record),
        }
    }
}

/// Reads the entry with this name.
pub fn read(name: &str, text: &str) -> Result<Opened, Unreadable> {
    let reader = &mut Reader::new(text, VERSION)?;
    let part = match name {
        PLAY => play::text::read(reader).map(|games| Part::Play(Box::new(games))),
        SETTINGS => Some(Part::Settings(Preferences::read(reader))),
        REVIEWS => Some(Part::Reviews(KeptReviews::read(reader))),
        PUZZLES => Some(Part::Puzzles(puzzle::Progress::read(reader))),
        _ => {
            let record = friend::read_records(reader).pop();
            let record = record.filter(|record| id_of_match(name) == Some(&record.state.id));
            record.map(|record| Part::Match(Box::new(record)))
        }
    };
    let parts = vec![part.ok_or(Unreadable::Damaged)?];
    Ok(Opened { parts, bookmark: String::new(), is_whole: reader.was_whole() })
}

/// Reads a save of version 1 or 2. The second only adds lines and words to the first.
pub fn read_old(text: &str) -> Result<Opened, Unreadable> {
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
    let records = friend::read_records(reader);
    let was_in_match = reader.flag("in-match");
    let in_match = records.first().filter(|_| was_in_match);
    let bookmark = match (reader.all("in-puzzle", Some).pop(), in_match) {
        (Some(number), _) => format!("puzzle {number}"),
        (None, Some(record)) => format!("match {}", record.state.id),
        (None, None) => String::new(),
    };
    parts.extend(records.into_iter().rev().map(|record| Part::Match(Box::new(record))));
    Ok(Opened { parts, bookmark, is_whole: reader.was_whole() })
}
