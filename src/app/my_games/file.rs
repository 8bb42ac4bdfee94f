//! The file of Export and Import: the storage's entries, one after another. See `docs/formats.md`.

use std::fmt;

use super::archive::Archive;
use super::archived_game::ArchivedGame;
use crate::app::storage::{VERSION, checksum};
use crate::language::text;

pub const MAX_BYTES: usize = 10_000_000;
const HEADING: &str = "tic-tac-toe export, version ";

/// Each entry's name and text.
pub type Entries = Vec<(String, String)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// The browser could not read the file.
    Unreadable,
    TooLarge,
    OtherKind,
    Newer,
    CutShort,
    Damaged,
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let clause = text(match self {
            Self::Unreadable => "import.unreadable",
            Self::TooLarge => "import.too-large",
            Self::OtherKind => "import.other-kind",
            Self::Newer => "import.newer",
            Self::CutShort => "import.cut-short",
            Self::Damaged => "import.damaged",
        });
        formatter.write_str(clause)
    }
}

pub fn write(entries: &Entries) -> String {
    let body: String =
        entries.iter().map(|(name, text)| format!("entry {name}\n{text}\n")).collect();
    let body = tidied(&format!("{HEADING}{VERSION}\n{body}"));
    format!("{body}checksum {:08x}\n", checksum(&body))
}

pub fn read(file: &str) -> Result<Entries, FileError> {
    let file = tidied(file);
    let Some((version, _)) = file.strip_prefix(HEADING).and_then(|rest| rest.split_once('\n'))
    else {
        let is_a_beginning = !file.is_empty() && HEADING.starts_with(file.trim_end());
        return Err(if is_a_beginning { FileError::CutShort } else { FileError::OtherKind });
    };
    if version.parse().is_ok_and(|version: u32| version > VERSION) {
        return Err(FileError::Newer);
    }
    let (body, sum) = file.trim_end().rsplit_once("checksum ").ok_or(FileError::CutShort)?;
    if sum != format!("{:08x}", checksum(body)) {
        return Err(if sum.len() < 8 { FileError::CutShort } else { FileError::Damaged });
    }
    let entry = |part: &str| part.split_once('\n').map(|(name, text)| (name.into(), text.into()));
    body.split("\nentry ").skip(1).map(entry).collect::<Option<_>>().ok_or(FileError::Damaged)
}

/// Reads the games in a file's entry, oldest first. Each is replayed, as the file may come from
/// anywhere.
pub fn games_in(text: &str) -> Result<Vec<ArchivedGame>, FileError> {
    let mut archive = Archive::read(text).ok_or(FileError::Newer)?;
    let entries: Vec<_> = archive.entries().into_iter().rev().collect();
    let is_whole =
        !archive.has_new_damage && entries.iter().all(|game| game.played.game().is_some());
    is_whole.then_some(entries).ok_or(FileError::Damaged)
}

/// A text without the blank lines, spaces and line endings that an editor or a mail program may
/// change.
fn tidied(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim);
    lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}
