//! The save: a series, any matches, and the puzzles solved, as lines of text. See `docs/formats.md`.
//!
//! Every later release must read what this writes. Version 2 only adds lines and
//! words to version 1, so one reader serves both. It is not JSON because a JSON
//! library would add a tenth to the download.

use super::match_text;
use super::saved_round::{escaped, read_round, unescaped, write_round};
use crate::friend::{Record, Records};
use crate::puzzle::Solved;
use crate::rules::{ByMark, Mark};
use crate::series::{History, Overlay, Preferences, Round, Seat, Series};

const VERSION: u32 = 2;
const NAME_KEYS: [&str; 2] = ["name-x", "name-o"];
const COMPUTER_NAME_KEYS: [&str; 2] = ["computer-x", "computer-o"];

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not a whole, legal save.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// All that the page stores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Save {
    pub series: Series,
    pub matches: Records,
    pub preferences: Preferences,
    pub solved: Solved,
}

/// The text to store.
pub fn write(series: &Series) -> String {
    write_all(&Save {
        series: series.clone(),
        matches: Records::default(),
        preferences: Preferences::default(),
        solved: Solved::default(),
    })
}

pub(crate) fn write_all(Save { series, matches, preferences, solved }: &Save) -> String {
    let History { earlier, current, later } = &series.history;
    let mut text = format!("version {VERSION}\n");
    let mut line = |key, value: &str| text += &format!("{key} {value}\n");
    for (key, name) in NAME_KEYS.into_iter().zip(series.names.both()) {
        line(key, &escaped(name));
    }
    for (key, name) in COMPUTER_NAME_KEYS.into_iter().zip(series.computer_names.both()) {
        line(key, &escaped(name));
    }
    line("auto-next", flag(series.auto_next()));
    line("show", series.overlay().key());
    line("held", flag(series.is_held));
    line("sound", flag(preferences.has_sound));
    line("offered-four", flag(preferences.was_offered_four));
    for (key, rounds) in
        [("earlier", &earlier[..]), ("current", std::slice::from_ref(current)), ("later", later)]
    {
        for round in rounds {
            line(key, &write_round(round));
        }
    }
    line("in-match", flag(matches.is_first_open));
    for record in &matches.all {
        line("match", &write_match(record));
    }
    for (key, indices) in [("in-puzzle", solved.open.as_slice()), ("solved", &solved.indices)] {
        for index in indices {
            line(key, &(index + 1).to_string());
        }
    }
    text + "end"
}

/// Opens stored text.
///
/// # Errors
/// If any part of it cannot be read: a save opens whole or not at all.
pub fn read(text: &str) -> Result<Series, Unreadable> {
    Ok(read_all(text)?.series)
}

pub(crate) fn read_all(text: &str) -> Result<Save, Unreadable> {
    let mut lines = Lines(text);
    match lines.take("version").and_then(|version| version.parse().ok()) {
        Some(1) => read_save(lines).map(migrated).ok_or(Unreadable::Damaged),
        Some(VERSION) => read_save(lines).ok_or(Unreadable::Damaged),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// The text that is still to be read.
struct Lines<'a>(&'a str);

impl<'a> Lines<'a> {
    /// The value on the next line, if that line has this key.
    fn take(&mut self, key: &str) -> Option<&'a str> {
        let (value, rest) = self.0.strip_prefix(key)?.strip_prefix(' ')?.split_once('\n')?;
        self.0 = rest;
        Some(value)
    }

    /// A line that version 1 lacks, and that is then false.
    fn take_flag(&mut self, key: &str) -> Option<bool> {
        self.take(key).map_or(Some(false), |value| value.parse().ok())
    }

    /// Indices, which are written as the numbers that the player sees.
    fn take_puzzles(&mut self, key: &str) -> Option<Vec<usize>> {
        let mut indices = Vec::new();
        while let Some(number) = self.take(key) {
            indices.push(number.parse::<usize>().ok()?.checked_sub(1)?);
        }
        Some(indices)
    }

    fn take_rounds(&mut self, key: &str) -> Option<Vec<Round>> {
        let mut rounds = Vec::new();
        while let Some(round) = self.take(key) {
            rounds.push(read_round(round)?);
        }
        Some(rounds)
    }
}

fn read_save(mut lines: Lines) -> Option<Save> {
    let mut series = Series::default();
    let [x, o] = NAME_KEYS.map(|key| lines.take(key).map(unescaped));
    series.names = ByMark::new(x?, o?);
    let [x, o] = COMPUTER_NAME_KEYS.map(|key| unescaped(lines.take(key).unwrap_or("")));
    series.computer_names = ByMark::new(x, o);
    series.auto_next = lines.take("auto-next")?.parse().ok()?;
    series.overlay = Overlay::with_key(lines.take("show")?)?;
    series.is_held = lines.take_flag("held")?;
    let preferences = Preferences {
        has_sound: lines.take_flag("sound")?,
        was_offered_four: lines.take_flag("offered-four")?,
    };
    series.history = History {
        earlier: lines.take_rounds("earlier")?,
        current: read_round(lines.take("current")?)?,
        later: lines.take_rounds("later")?,
    };
    let mut matches = Records { is_first_open: lines.take_flag("in-match")?, all: Vec::new() };
    while let Some(record) = lines.take("match") {
        matches.all.push(read_match(record)?);
    }
    let open = lines.take_puzzles("in-puzzle")?.pop();
    let solved = Solved { open, indices: lines.take_puzzles("solved")? };
    (lines.0.trim_end() == "end").then_some(Save { series, matches, preferences, solved })
}

/// Fills in what version 1 did not store, so that the page shows what it showed then.
fn migrated(mut save: Save) -> Save {
    let series = &mut save.series;
    series.is_held = series.can_redo();
    for mark in
        Mark::BOTH.into_iter().filter(|&mark| series.history.current.seats[mark] != Seat::HUMAN)
    {
        series.computer_names[mark].clone_from(&series.names[mark]);
    }
    let History { earlier, current, later } = &mut series.history;
    for round in earlier.iter_mut().chain([current]).chain(later) {
        // Only a win shows the name, and the last move of all is the one that wins.
        let plies = round.game.moves().len() + round.undone.len();
        round.winner_name.clone_from(&series.names[round.game.mover(plies + 1)]);
    }
    save
}

fn write_match(Record { state, side, showing, names }: &Record) -> String {
    let [x, o] = Mark::BOTH.map(|mark| escaped(&names[mark]));
    format!("{} {showing} x={x} o={o}", match_text::write(state, Some(*side)))
}

fn read_match(text: &str) -> Option<Record> {
    let mut words = text.split(' ');
    let (state, side) = match_text::read_link(words.next()?).ok()??;
    let showing = words.next()?.parse().ok()?;
    let mut name = |key| words.next()?.strip_prefix(key).map(unescaped);
    let mut record = Record { state, side, showing, names: ByMark::new(name("x=")?, name("o=")?) };
    record.settle();
    Some(record)
}

const fn flag(is_set: bool) -> &'static str {
    if is_set { "true" } else { "false" }
}
