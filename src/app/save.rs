//! The save: each feature's lines, one after another. See `docs/formats.md`.
//!
//! Version 2 only adds lines and words to version 1, so one reader serves both.

use super::friend::Matches;
use super::play::{self, OwnGames};
use super::puzzle::Solved;
use super::storage::{Reader, Unreadable, Writer};

const VERSION: u32 = 2;

/// All that outlasts the visit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub games: OwnGames,
    pub has_sound: bool,
    pub matches: Matches,
    pub solved: Solved,
}

pub fn write(games: &OwnGames, has_sound: bool, matches: &Matches, solved: &Solved) -> String {
    let mut writer = Writer::new(VERSION);
    play::text::write_options(games, &mut writer);
    writer.line("sound", has_sound);
    play::text::write_rounds(games, &mut writer);
    matches.write(&mut writer);
    solved.write(&mut writer);
    writer.finish()
}

/// A save opens whole or not at all.
pub fn read(text: &str) -> Result<Save, Unreadable> {
    read_parts(&mut Reader::new(text, VERSION)?).ok_or(Unreadable::Damaged)
}

fn read_parts(reader: &mut Reader) -> Option<Save> {
    let series = play::text::read_options(reader)?;
    let save = Save {
        has_sound: reader.take_flag("sound")?,
        games: play::text::read_rounds(series, reader)?,
        matches: Matches::read(reader)?,
        solved: Solved::read(reader)?,
    };
    reader.is_at_the_end().then_some(save)
}
