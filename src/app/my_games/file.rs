//! The file of Export and Import: the storage's entries, one after another. See `docs/formats.md`.

use std::fmt;

use crate::app::storage::{VERSION, checksum};
use crate::language::text;

pub const MAX_BYTES: usize = 100_000_000;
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

pub fn is_an_export(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with(HEADING)
}

pub fn write(entries: &Entries) -> String {
    let body: String =
        entries.iter().map(|(name, text)| format!("entry {name}\n{text}\n")).collect();
    let body = tidied(format!("{HEADING}{VERSION}\n{body}"));
    format!("{body}checksum {:08x}\n", checksum(&body))
}

pub fn read(file: String) -> Result<Entries, FileError> {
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

/// A text without the blank lines, spaces and line endings that an editor or a mail program may
/// change.
fn tidied(text: String) -> String {
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim);
    lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}
