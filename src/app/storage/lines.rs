//! The form of all stored text: a version, lines of a key and a value, and `end`.
//!
//! It is not JSON, because a JSON library would add 17 KB to the download.

use std::fmt::Display;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// What must not appear in a name as it is written.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b' ');

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not a whole, legal save.
    Damaged,
    /// A later release wrote it.
    Newer,
}

pub struct Writer(String);

impl Writer {
    pub fn new(version: u32) -> Self {
        Self(format!("version {version}\n"))
    }

    pub fn line(&mut self, key: &str, value: impl Display) {
        self.0 += &format!("{key} {value}\n");
    }

    pub fn finish(self) -> String {
        self.0 + "end"
    }
}

/// The lines that are still to be read, in their order.
pub struct Reader<'a> {
    rest: &'a str,
    pub version: u32,
}

impl<'a> Reader<'a> {
    /// For text of any version up to the `latest`.
    pub fn new(text: &'a str, latest: u32) -> Result<Self, Unreadable> {
        let mut reader = Self { rest: text, version: 0 };
        match reader.take("version").and_then(|version| version.parse().ok()) {
            Some(version) if version > latest => Err(Unreadable::Newer),
            Some(version @ 1..) => Ok(Self { version, ..reader }),
            _ => Err(Unreadable::Damaged),
        }
    }

    /// The value on the next line, if that line has this key.
    pub fn take(&mut self, key: &str) -> Option<&'a str> {
        let (value, rest) = self.rest.strip_prefix(key)?.strip_prefix(' ')?.split_once('\n')?;
        self.rest = rest;
        Some(value)
    }

    /// A line that an older version lacks, and that is then false.
    pub fn take_flag(&mut self, key: &str) -> Option<bool> {
        self.take(key).map_or(Some(false), |value| value.parse().ok())
    }

    /// Any number of lines with one key, or `None` if one of them cannot be read.
    pub fn take_all<T>(
        &mut self,
        key: &str,
        read: impl Fn(&'a str) -> Option<T>,
    ) -> Option<Vec<T>> {
        std::iter::from_fn(|| self.take(key)).map(read).collect()
    }

    /// Whether nothing is left over, and nothing is missing.
    pub fn is_at_the_end(&self) -> bool {
        self.rest.trim_end() == "end"
    }
}

pub fn escaped(name: &str) -> String {
    utf8_percent_encode(name, ESCAPED).collect()
}

pub fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}
