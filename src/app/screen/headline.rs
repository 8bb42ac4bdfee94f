//! The turn or the result, and the names in it.

use std::fmt;

use crate::app::board::{Piece, Pieces};
use crate::language::{say, text};
use crate::rules::{Mark, Outcome};

/// What a side is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    /// The one person at this screen. Sentences about them are in the second person.
    You,
    /// A default name such as "Fox" or "Friend", by its message key.
    Usual(&'static str),
    /// One of two people with no names, such as "Player X".
    Player(Mark),
    /// One of two computers of the same level, such as "Expert X".
    Twin(&'static str, Mark),
    /// Only X or O.
    Unknown(Mark),
    /// Black or White.
    Colour(Piece),
    /// A name that someone typed.
    Given(String),
}

impl Name {
    /// On a board with stones, replaces a default name that uses X or O with Black or White.
    pub fn among(self, pieces: Pieces) -> Self {
        match self {
            Self::Player(mark) | Self::Twin(_, mark) | Self::Unknown(mark)
                if pieces[mark].is_a_stone() =>
            {
                Self::Colour(pieces[mark])
            }
            other => other,
        }
    }

    /// The name for a sentence. Unicode isolates keep a typed, right-to-left name in its place.
    pub fn isolated(&self) -> String {
        if let Self::Given(name) = self {
            format!("\u{2068}{name}\u{2069}")
        } else {
            self.to_string()
        }
    }

    pub fn given(typed: &str) -> Option<Self> {
        match typed.trim() {
            "" => None,
            name if name == text("name.you") => Some(Self::You),
            name => Some(Self::Given(name.into())),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::You => formatter.write_str(text("name.you")),
            Self::Usual(key) => formatter.write_str(text(key)),
            Self::Player(mark) => formatter.write_str(&say("name.player", &[("mark", mark)])),
            Self::Twin(key, mark) => write!(formatter, "{} {mark}", text(key)),
            Self::Unknown(mark) => mark.fmt(formatter),
            Self::Colour(piece) => piece.fmt(formatter),
            Self::Given(name) => formatter.write_str(name),
        }
    }
}

/// A sentence, with any typed name held separately. The page can then shorten the name, hide it
/// from translators, and stop a right-to-left name from reordering the sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Headline {
    pub before: String,
    pub name: String,
    pub after: String,
}

/// Writes the sentence with Unicode isolates round the name, which keep a right-to-left name in
/// place.
impl fmt::Display for Headline {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.name.as_str() {
            "" => formatter.write_str(&self.before),
            name => write!(formatter, "{}\u{2068}{name}\u{2069}{}", self.before, self.after),
        }
    }
}

impl Headline {
    pub fn plain(words: impl Into<String>) -> Self {
        Self { before: words.into(), ..Self::default() }
    }

    /// The message with this key, whose only placeholder is `{name}`.
    pub fn about(key: &'static str, name: Name) -> Self {
        let Name::Given(name) = name else { return Self::plain(say(key, &[("name", &name)])) };
        let (before, after) = text(key).split_once("{name}").unwrap_or_default();
        Self { before: before.into(), name, after: after.into() }
    }

    pub fn to_move(name: Name) -> Self {
        match name {
            Name::You => Self::plain(text("status.your-turn")),
            name => Self::about("status.to-move", name),
        }
    }

    pub fn result(outcome: Outcome, name: impl Fn(Mark) -> Name) -> Self {
        let Outcome::Won(winner) = outcome else { return Self::plain(text("status.draw")) };
        match name(winner) {
            Name::You => Self::plain(text("status.you-win")),
            name => Self::about("status.wins", name),
        }
    }
}
