//! The save, in parts: one entry of the storage for each. See `docs/formats.md`.

use super::old;
use crate::app::friend::{self, LocalMatch};
use crate::app::lesson::Course;
use crate::app::play::{self, SavedGames};
use crate::app::settings::Preferences;
use crate::app::storage::{Change, GameLine, Reader, Unreadable, VERSION, Writer};
use crate::app::{library, puzzle};
use crate::series::GameRecord;

pub const PLAY: &str = "play";
const SETTINGS: &str = "settings";
const PUZZLES: &str = "puzzles";
const LESSONS: &str = "lessons";
const MATCH: &str = "match:";
/// The library's two entries, which only an export and a save of version 3 have.
const GAMES: &str = "games";
const REVIEWS: &str = "reviews";
/// The name for a save of version 1 or 2, which had everything in one text.
pub const ALL_IN_ONE: &str = "";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Play(Box<SavedGames>),
    Settings(Preferences),
    Puzzles(puzzle::Progress),
    Lessons(Course),
    Match(Box<LocalMatch>),
    /// A change that the library has not confirmed.
    Unconfirmed(Change),
}

/// What has been read from some entries, of any version.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub parts: Vec<Part>,
    pub games: Vec<GameLine>,
    pub reviews: Vec<String>,
    /// The player's place, which version 2 stored with the save.
    pub bookmark: String,
}

/// A storage entry's name and text.
pub type Entry = (String, String);

fn entry(name: &str, write: impl FnOnce(&mut Writer)) -> Entry {
    let mut writer = Writer::new(VERSION);
    write(&mut writer);
    (name.into(), writer.finish())
}

pub fn of_play(games: SavedGames) -> Entry {
    entry(PLAY, |writer| play::text::write(games, writer))
}

pub fn of_settings(preferences: Preferences) -> Entry {
    entry(SETTINGS, |writer| preferences.write(writer))
}

pub fn of_puzzles(progress: &puzzle::Progress) -> Entry {
    entry(PUZZLES, |writer| progress.write(writer))
}

pub fn of_lessons(course: &Course) -> Entry {
    entry(LESSONS, |writer| course.write(writer))
}

pub fn of_match(local: &LocalMatch) -> Entry {
    entry(&name_of_match(&local.state.id), |writer| friend::write_match(local, writer))
}

pub fn of_games(games: &[GameLine]) -> Entry {
    entry(GAMES, |writer| games.iter().for_each(|game| writer.line("game", &game.text)))
}

pub fn of_reviews(reviews: &[String]) -> Entry {
    entry(REVIEWS, |writer| reviews.iter().for_each(|line| writer.line("review", line)))
}

pub fn name_of_match(id: &str) -> String {
    format!("{MATCH}{id}")
}

pub fn id_of_match(name: &str) -> Option<&str> {
    name.strip_prefix(MATCH)
}

impl Part {
    /// The text that stands in for a damaged entry, of which this part could be read.
    pub fn text(&self) -> Option<String> {
        let (_, text) = match self {
            Self::Play(games) => of_play((**games).clone()),
            Self::Settings(preferences) => of_settings(*preferences),
            Self::Puzzles(progress) => of_puzzles(progress),
            Self::Lessons(course) => of_lessons(course),
            Self::Match(local) => of_match(local),
            Self::Unconfirmed(change) => library::entry(change)?,
        };
        Some(text)
    }
}

impl Contents {
    /// Adds what an entry holds. Read entries in the order of their names: an older `play` needs
    /// the `games`.
    ///
    /// # Errors
    /// If the entry is not whole. Whatever can be read of a damaged one is added all the same.
    pub fn read(&mut self, name: &str, text: &str) -> Result<(), Unreadable> {
        let reader = &mut Reader::new(text, VERSION)?;
        let is_old = reader.version < VERSION;
        match name {
            ALL_IN_ONE => self.read_all_in_one(reader),
            PLAY if is_old => self.read_old_play(reader),
            PLAY => self.parts.push(Part::Play(Box::new(play::text::read(reader)))),
            SETTINGS => self.parts.push(Part::Settings(Preferences::read(reader))),
            PUZZLES => self.parts.push(Part::Puzzles(puzzle::Progress::read(reader))),
            LESSONS => self.parts.push(Part::Lessons(Course::read(reader))),
            GAMES => self
                .games
                .extend(reader.all("game", if is_old { old::read_game } else { GameLine::read })),
            REVIEWS => self.reviews.extend(reader.all("review", |line| Some(line.into()))),
            _ if name.starts_with(library::ENTRY) => {
                self.parts.push(Part::Unconfirmed(
                    library::read_entry(reader).ok_or(Unreadable::Damaged)?,
                ));
            }
            _ => {
                let local = friend::read_matches(reader).pop();
                let local = local.filter(|local| id_of_match(name) == Some(&local.state.id));
                self.add_match(local.ok_or(Unreadable::Damaged)?, reader.version);
            }
        }
        // Version 3 carried along the lines of `games` that it had found damaged.
        let has_old_damage = !reader.all("set-aside", Some).is_empty();
        match reader.was_whole() {
            true if has_old_damage => Err(Unreadable::HasLinesSetAside),
            true => Ok(()),
            false => Err(Unreadable::Damaged),
        }
    }

    fn read_old_play(&mut self, reader: &mut Reader) {
        self.parts.extend(old::read_play(reader, &mut self.games).map(Box::new).map(Part::Play));
    }

    fn read_all_in_one(&mut self, reader: &mut Reader) {
        self.read_old_play(reader);
        self.parts.push(Part::Settings(Preferences::read(reader)));
        self.parts.push(Part::Puzzles(puzzle::Progress::read(reader)));
        let (locals, was_in_match) = (friend::read_matches(reader), reader.flag("in-match"));
        self.bookmark = match (reader.all("in-puzzle", Some).pop(), locals.first()) {
            (Some(number), _) => format!("puzzle {number}"),
            (None, Some(local)) if was_in_match => format!("match {}", local.state.id),
            (None, _) => String::new(),
        };
        locals.into_iter().rev().for_each(|local| self.add_match(local, reader.version));
    }

    /// Adds a match, and those of its games that its version did not list: version 2 listed none,
    /// and version 3 listed a game only once it had ended or been left.
    fn add_match(&mut self, local: LocalMatch, version: u32) {
        let is_unlisted = |game: &&GameRecord| version < 3 || version == 3 && game.ending.is_none();
        self.games.extend(local.records_since(None).iter().filter(is_unlisted).map(GameLine::new));
        self.parts.push(Part::Match(Box::new(local)));
    }
}
