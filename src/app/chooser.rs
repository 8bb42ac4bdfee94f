//! The chooser behind `Games`.

use super::board::{Picture, PieceSet};
use super::exercise::Idea;
use crate::formats::link;
use crate::rules::Shape;

/// A button of the chooser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Board(Shape),
    TodaysPuzzle,
    Puzzles,
    Lessons,
    Lesson(Idea),
    Invite,
    Custom,
    MyGames,
    OpenAGame,
    SetUp,
    /// The match with this id.
    Match(String),
}

/// A position on a named game's board, for its picture.
pub fn sample(shape: Shape, set: PieceSet) -> Picture {
    let position = match shape {
        Shape::TIC_TAC_TOE => "moves=a1b1b2a3c3&board=3x3",
        Shape::FOUR_IN_A_ROW => "moves=c3b3b4c2d2d4e1&first=o&board=5x5",
        _ => "moves=h8g8g7h9i9f6j10&board=15x15",
    };
    let Ok(Some(link::Link { game, .. })) = link::read(position) else { return Picture::default() };
    Picture::new(&game, set)
}
