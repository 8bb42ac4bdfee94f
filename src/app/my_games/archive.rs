//! The stored games. Each stays a line of text until it is needed, so that adding a game is quick.

use super::archived_game::{ArchivedGame, GameKey, date_in, id_in};
use crate::app::storage::{Reader, Unreadable, VERSION, Writer};

/// The name of the archive's entry in the storage.
pub const ENTRY: &str = "games";
pub const MAX_GAMES: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// One line for each game, oldest first.
    lines: Vec<String>,
    /// Lines that could not be read. They stay in the storage, but out of the list.
    set_aside: Vec<String>,
    /// Whether a line has been set aside since the archive was read.
    pub has_new_damage: bool,
}

impl Archive {
    /// Reads as much of the text as possible. `None` if a later release wrote it.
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
    pub fn entries(&mut self) -> Vec<ArchivedGame> {
        let mut entries = Vec::new();
        for line in std::mem::take(&mut self.lines) {
            match ArchivedGame::read(&line) {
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

    /// Adds a game, unless it is already there. A game that has gone on replaces its earlier state.
    pub fn keep(&mut self, entry: &ArchivedGame) {
        let same_game =
            |line: &str| (id_in(line)? == entry.played.id).then(|| ArchivedGame::read(line))?;
        if self.lines.iter().filter_map(|line| same_game(line)).any(|kept| kept.includes(entry)) {
            return;
        }
        self.lines.retain(|line| !same_game(line).is_some_and(|kept| entry.replaces(&kept)));
        let older = self.lines.iter().rposition(|line| date_in(line) <= entry.date);
        self.lines.insert(older.map_or(0, |index| index + 1), entry.write());
        if self.lines.len() > MAX_GAMES {
            self.drop_the_oldest();
        }
    }

    pub fn delete(&mut self, key: GameKey) {
        self.lines.retain(|line| ArchivedGame::read(line).is_none_or(|entry| entry.key != key));
    }

    /// Drops the oldest finished game or, with none, the oldest of all. Returns the length of its
    /// line.
    fn drop_the_oldest(&mut self) -> Option<usize> {
        let is_finished = |line: &String| {
            ArchivedGame::read(line).is_some_and(|game| game.played.outcome.is_some())
        };
        let index = self.lines.iter().position(is_finished).unwrap_or(0);
        (index < self.lines.len()).then(|| self.lines.remove(index).len())
    }

    fn put_aside(&mut self, line: String) {
        self.set_aside.push(line);
        self.has_new_damage = true;
    }
}

/// The stored `text`, shortened by at least `room` characters. `None` if the games take less than
/// that.
pub fn without_the_oldest(text: &str, room: usize) -> Option<String> {
    let (mut archive, mut freed) = (Archive::read(text)?, 0);
    while freed < room {
        freed += archive.drop_the_oldest()?;
    }
    Some(archive.write())
}
