//! The matches that a device remembers. Each is an entry of the storage.

use super::error::MatchError;
use super::record::Record;
use super::state::Match;
use super::{text, wording};
use crate::app::screen::PlayedGame;
use crate::app::storage::{Reader, Writer, escaped, unescaped};
use crate::rules::{ByMark, Mark};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    /// The one last changed comes first.
    all: Vec<Record>,
    /// The ids of those that are yet to be saved.
    changed: Vec<String>,
    /// Games that have ended or been left, and are yet to be kept.
    played: Vec<PlayedGame>,
}

impl Matches {
    pub fn all(&self) -> &[Record] {
        &self.all
    }

    pub fn find(&self, id: &str) -> Option<&Record> {
        self.all.iter().find(|record| record.state.id == id)
    }

    /// The record that a link leads to. A device that knows the match keeps its side, whichever the link names.
    pub fn record_for(&self, state: &Match, side: Mark) -> Result<Record, MatchError> {
        let known = self.find(&state.id).cloned();
        let mut record = known.unwrap_or_else(|| Record::new(state.clone(), side));
        record.merge(state);
        record.is_same_match(state).then_some(record).ok_or(MatchError::OtherBoard)
    }

    /// Notes a match as it is now, and says whether that is news.
    pub fn keep(&mut self, record: &Record) -> bool {
        let old = self.find(&record.state.id);
        if old == Some(record) {
            return false;
        }
        let ended: Vec<_> = record.ended_since(old).collect();
        self.played.extend(ended);
        self.changed.push(record.state.id.clone());
        self.adopt(record.clone());
        true
    }

    /// Takes a match as it is stored.
    pub fn adopt(&mut self, record: Record) {
        self.forget(&record.state.id);
        self.all.insert(0, record);
    }

    pub fn forget(&mut self, id: &str) {
        self.all.retain(|record| record.state.id != id);
    }

    /// Merges a match from a file or an older release, and says whether it brought anything.
    pub fn import(&mut self, theirs: Record) -> bool {
        let mut record = self.find(&theirs.state.id).unwrap_or(&theirs).clone();
        record.merge(&theirs.state);
        self.keep(&record)
    }

    /// The player has gone from a match, perhaps in the middle of a game.
    pub fn note_left(&mut self, record: &Record) {
        self.played.extend(record.unfinished());
    }

    pub fn take_changes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.changed)
    }

    pub fn take_played(&mut self) -> Vec<PlayedGame> {
        std::mem::take(&mut self.played)
    }

    /// Each match's id, and the match in words.
    pub fn summaries(&self) -> Vec<(String, String)> {
        self.all.iter().map(|record| (record.state.id.clone(), wording::summary(record))).collect()
    }
}

pub fn write_record(Record { state, side, showing, names }: &Record, writer: &mut Writer) {
    let [x, o] = Mark::BOTH.map(|mark| escaped(&names[mark]));
    writer.line("match", format!("{} {showing} x={x} o={o}", text::write(state, Some(*side))));
}

pub fn read_records(reader: &mut Reader) -> Vec<Record> {
    reader.all("match", read_record)
}

fn read_record(line: &str) -> Option<Record> {
    let mut words = line.split(' ');
    let (state, side) = text::read_link(words.next()?).ok()??;
    let showing = words.next()?.parse().ok()?;
    let mut name = |key| words.next()?.strip_prefix(key).map(unescaped);
    let mut record = Record { state, side, showing, names: ByMark::new(name("x=")?, name("o=")?) };
    record.settle();
    Some(record)
}
