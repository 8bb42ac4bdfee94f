//! Where a review's game comes from, which is where closing the review returns to.

use crate::formats::records::Remarks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    OwnGames,
    Match,
    MyGames,
    SetUp,
    Record(Remarks),
}

impl Source {
    /// The source's name in a bookmark. A record's is the number of its remarks.
    pub fn name(self) -> String {
        String::from(match self {
            Self::OwnGames => "this",
            Self::Match => "match",
            Self::MyGames => "kept",
            Self::SetUp => "set-up",
            Self::Record(Remarks(bits)) => return bits.to_string(),
        })
    }

    pub fn named(name: &str) -> Option<Self> {
        let record = name.parse().map(|bits| Self::Record(Remarks(bits)));
        [Self::OwnGames, Self::Match, Self::MyGames, Self::SetUp]
            .into_iter()
            .chain(record)
            .find(|source| source.name() == name)
    }
}
