//! A message that has yet to be put into words.

use std::fmt::{self, Display};

use crate::language::{Placeholders, say};

/// A message's key, and then each placeholder's name and value, with NUL between them. In this form
/// the worker, which has no language, can hand the page something to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(pub String);

impl Phrase {
    /// Takes the same arguments as [`say`].
    pub fn new(key: &'static str, placeholders: Placeholders) -> Self {
        let mut parts = String::from(key);
        for (name, value) in placeholders {
            parts += &format!("\0{name}\0{}", value.to_string().replace('\0', "\u{fffd}"));
        }
        Self(parts)
    }
}

impl Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<_> = self.0.split('\0').collect();
        let placeholders: Vec<_> =
            parts[1..].chunks_exact(2).map(|pair| (pair[0], &pair[1] as &dyn Display)).collect();
        formatter.write_str(&say(parts[0], &placeholders))
    }
}
