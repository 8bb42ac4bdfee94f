//! Where a review's game comes from, which is where closing the review returns to.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    OwnGames,
    Match,
    MyGames,
    Record { has_more_games: bool },
}

/// Each source's name in a bookmark.
const NAMES: [(Source, &str); 5] = [
    (Source::OwnGames, "this"),
    (Source::Match, "match"),
    (Source::MyGames, "kept"),
    (Source::Record { has_more_games: false }, "record"),
    (Source::Record { has_more_games: true }, "first-record"),
];

impl Source {
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|(source, _)| *source == self).map_or("", |(_, name)| name)
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(NAMES.iter().find(|(_, each)| *each == name)?.0)
    }
}
