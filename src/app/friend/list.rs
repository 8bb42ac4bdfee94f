//! The matches that a device remembers, and their lines in the save.

use super::error::MatchError;
use super::record::Record;
use super::state::Match;
use super::{text, wording};
use crate::app::storage::{Reader, Writer, escaped, unescaped};
use crate::rules::{ByMark, Mark};

const MOST_MATCHES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    /// The one last opened or changed comes first.
    pub all: Vec<Record>,
    /// Whether the player was last in that one, and so a reload returns to it.
    pub is_first_open: bool,
}

impl Matches {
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

    /// Notes the match that is on screen.
    pub fn keep(&mut self, record: Record) {
        self.all.retain(|kept| kept.state.id != record.state.id);
        self.all.insert(0, record);
        self.all.truncate(MOST_MATCHES);
        self.is_first_open = true;
    }

    /// Each match's id, and the match in words.
    pub fn summaries(&self) -> Vec<(String, String)> {
        self.all.iter().map(|record| (record.state.id.clone(), wording::summary(record))).collect()
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.line("in-match", self.is_first_open);
        for Record { state, side, showing, names } in &self.all {
            let [x, o] = Mark::BOTH.map(|mark| escaped(&names[mark]));
            let link = text::write(state, Some(*side));
            writer.line("match", format!("{link} {showing} x={x} o={o}"));
        }
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        let is_first_open = reader.take_flag("in-match")?;
        Some(Self { all: reader.take_all("match", read_record)?, is_first_open })
    }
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
