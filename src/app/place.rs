//! Where the player is. Their own games wait while they are elsewhere.

use super::friend::OpenMatch;
use super::lesson::Lesson;
use super::puzzle::Puzzles;
use super::review::Review;
use super::set_up::Editor;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Play,
    Review(Box<Review>),
    Match(Box<OpenMatch>),
    Puzzles(Puzzles),
    Lesson(Box<Lesson>),
    SetUp(Box<Editor>),
}

/// A place without its contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    Play,
    Review,
    Match,
    Puzzles,
    Lesson,
    SetUp,
}

impl Place {
    pub const fn kind(&self) -> PlaceKind {
        match self {
            Self::Play => PlaceKind::Play,
            Self::Review(_) => PlaceKind::Review,
            Self::Match(_) => PlaceKind::Match,
            Self::Puzzles(_) => PlaceKind::Puzzles,
            Self::Lesson(_) => PlaceKind::Lesson,
            Self::SetUp(_) => PlaceKind::SetUp,
        }
    }

    pub fn review(&self) -> Option<&Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }

    pub fn open_match(&self) -> Option<&OpenMatch> {
        if let Self::Match(open) = self { Some(open) } else { None }
    }

    pub fn match_id(&self) -> Option<&str> {
        self.open_match().map(OpenMatch::id)
    }

    pub fn review_mut(&mut self) -> Option<&mut Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }

    pub fn open_match_mut(&mut self) -> Option<&mut OpenMatch> {
        if let Self::Match(open) = self { Some(open) } else { None }
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Self::SetUp(editor) = self { Some(editor) } else { None }
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        if let Self::SetUp(editor) = self { Some(editor) } else { None }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }

    pub fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        if let Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }

    pub const fn puzzles_mut(&mut self) -> Option<&mut Puzzles> {
        if let Self::Puzzles(puzzles) = self { Some(puzzles) } else { None }
    }

    pub const fn puzzles(&self) -> Option<&Puzzles> {
        if let Self::Puzzles(puzzles) = self { Some(puzzles) } else { None }
    }
}
