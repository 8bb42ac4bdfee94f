//! The stored games. Each stays a line of text until it is needed, so that adding one is quick.

use super::entry::{Entry, Key, date_in, id_in};
use crate::app::storage::{Reader, Unreadable, VERSION, Writer};

/// Its name in the storage.
pub const ENTRY: &str = "games";
pub const MOST_GAMES: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// Oldest first.
    lines: Vec<String>,
    /// Lines that could not be read. They stay in the storage, but out of the list.
    set_aside: Vec<String>,
    /// Whether any of those was found just now.
    pub has_new_damage: bool,
}

impl Archive {
    /// `None` if a later release wrote the text. Any other opens, as far as it can be read.
    pub fn read(text: &str) -> Option<Self> {
        if matches!(Reader::new(text, VERSION), Err(Unreadable::Newer)) {
            return None;
        }
        let mut archive = Self::default();
        for line in text.lines() {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("game", game) => archive.lines.push(game.into()),
                ("set-aside", damaged) => archive.set_aside.push(damaged.into()),
                ("version", "3") | ("end" | "", "") => {}
                _ => archive.put_aside(line.into()),
            }
        }
        Some(archive)
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        self.set_aside.iter().for_each(|line| writer.line("set-aside", line));
        self.lines.iter().for_each(|line| writer.line("game", line));
        writer.finish()
    }

    /// Every game, newest first. A line that cannot be read is set aside.
    pub fn entries(&mut self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for line in std::mem::take(&mut self.lines) {
            match Entry::read(&line) {
                Some(entry) => {
                    entries.push(entry);
                    self.lines.push(line);
                }
                None => self.put_aside(line),
            }
        }
        entries.reverse();
        entries
    }

    /// Adds a game, unless it is there already. One that has gone on takes the place of its earlier state.
    pub fn keep(&mut self, entry: &Entry) {
        let same_game =
            |line: &str| (id_in(line)? == entry.played.id).then(|| Entry::read(line))?;
        if self.lines.iter().filter_map(|line| same_game(line)).any(|kept| kept.covers(entry)) {
            return;
        }
        self.lines.retain(|line| !same_game(line).is_some_and(|kept| entry.replaces(&kept)));
        let older = self.lines.iter().rposition(|line| date_in(line) <= entry.date);
        self.lines.insert(older.map_or(0, |index| index + 1), entry.write());
        if self.lines.len() > MOST_GAMES {
            self.drop_the_oldest();
        }
    }

    pub fn delete(&mut self, key: Key) {
        self.lines.retain(|line| Entry::read(line).is_none_or(|entry| entry.key != key));
    }

    /// An unfinished game goes only when no finished one is left. Returns the length of its line.
    fn drop_the_oldest(&mut self) -> Option<usize> {
        let is_finished =
            |line: &String| Entry::read(line).is_some_and(|it| it.played.outcome.is_some());
        let index = self.lines.iter().position(is_finished).unwrap_or(0);
        (index < self.lines.len()).then(|| self.lines.remove(index).len())
    }

    fn put_aside(&mut self, line: String) {
        self.set_aside.push(line);
        self.has_new_damage = true;
    }
}

/// The stored `text`, shorter by `room` characters or more; or `None` if its games do not take that much.
pub fn without_the_oldest(text: &str, room: usize) -> Option<String> {
    let (mut archive, mut freed) = (Archive::read(text)?, 0);
    while freed < room {
        freed += archive.drop_the_oldest()?;
    }
    Some(archive.write())
}
