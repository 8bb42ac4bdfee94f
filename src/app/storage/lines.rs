//! The form of all stored text: a version, lines of a key and a value, and `end`.
//!
//! It is not JSON, because a JSON library would add 17 KB to the download.

use std::fmt::{Display, Write};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::rules::{ByMark, Mark};

/// The version of the format that the page writes.
pub const VERSION: u32 = 4;

/// The characters that are percent-encoded in a stored name.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b' ').add(b'&');

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not a whole, legal save.
    Damaged,
    /// It is whole, but holds damaged lines of which an earlier release has already told.
    HasLinesSetAside,
    /// A later release wrote it.
    Newer,
}

/// Builds a stored text line by line.
pub struct Writer(String);

impl Writer {
    pub fn new(version: u32) -> Self {
        Self(format!("version {version}\n"))
    }

    pub fn line(&mut self, key: &str, value: impl Display) {
        writeln!(self.0, "{key} {value}").ok();
    }

    pub fn finish(self) -> String {
        self.0 + "end"
    }
}

/// Reads a stored text's lines by key. A line that cannot be read is skipped, so the rest still
/// opens.
pub struct Reader<'a> {
    text: &'a str,
    unread: Vec<(&'a str, &'a str)>,
    has_lost_a_line: bool,
    pub version: u32,
}

impl<'a> Reader<'a> {
    /// Starts reading a text of any version up to `latest`.
    pub fn new(text: &'a str, latest: u32) -> Result<Self, Unreadable> {
        let mut lines = text.lines().map(|line| line.split_once(' ').unwrap_or((line, "")));
        let Some(("version", number)) = lines.next() else { return Err(Unreadable::Damaged) };
        match number.parse() {
            Ok(version) if version > latest => Err(Unreadable::Newer),
            Ok(version @ 1..) => {
                Ok(Self { text, unread: lines.collect(), has_lost_a_line: false, version })
            }
            _ => Err(Unreadable::Damaged),
        }
    }

    /// Reads every line with this key.
    pub fn all<T>(&mut self, key: &str, read: impl Fn(&'a str) -> Option<T>) -> Vec<T> {
        let lines = self.take(key);
        let values: Vec<T> = lines.iter().filter_map(|line| read(line)).collect();
        self.has_lost_a_line |= values.len() < lines.len();
        values
    }

    /// Reads the one line with this key. A missing or repeated line counts as damage.
    pub fn one<T>(&mut self, key: &str, read: impl Fn(&'a str) -> Option<T>) -> Option<T> {
        let mut values = self.all(key, read);
        self.has_lost_a_line |= values.len() != 1;
        values.pop()
    }

    /// Reads a `true` or `false` line. Older versions may lack the line, which then means `false`.
    pub fn flag(&mut self, key: &str) -> bool {
        self.all(key, |value| value.parse().ok()).contains(&true)
    }

    /// Notes that lines which could be read do not fit together.
    pub const fn note_damage(&mut self) {
        self.has_lost_a_line = true;
    }

    /// The checksum of the whole text, for ids that must be the same each time that it is read.
    pub fn checksum(&self) -> u32 {
        checksum(self.text)
    }

    /// Whether everything was read, and nothing was missing.
    pub fn was_whole(&self) -> bool {
        let mut left = self.unread.iter().filter(|(key, _)| !key.is_empty());
        !self.has_lost_a_line && left.next() == Some(&("end", "")) && left.next().is_none()
    }

    fn take(&mut self, key: &str) -> Vec<&'a str> {
        self.unread.extract_if(.., |line| line.0 == key).map(|(_, value)| value).collect()
    }
}

/// The Adler-32 checksum of a text.
pub fn checksum(text: &str) -> u32 {
    adler2::adler32_slice(text.as_bytes())
}

pub fn escaped(name: &str) -> String {
    utf8_percent_encode(name, ESCAPED).collect()
}

pub fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// The value of `key` in a stored list such as `a=1&b=2`.
pub fn value_of<'a>(list: &'a str, key: &str) -> Option<&'a str> {
    list.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

/// Both sides' names, as keys for such a list.
pub fn write_names(names: &ByMark<String>) -> String {
    format!("name-x={}&name-o={}", escaped(&names[Mark::X]), escaped(&names[Mark::O]))
}

pub fn read_names(list: &str) -> Option<ByMark<String>> {
    Some(ByMark::new(unescaped(value_of(list, "name-x")?), unescaped(value_of(list, "name-o")?)))
}
