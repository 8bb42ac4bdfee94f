//! What stands for each side on the board: its mark or, in gomoku, a stone.

use std::fmt;

use crate::language::text;
use crate::rules::{ByMark, Game, Shape};

/// Whether gomoku is drawn with stones or with X and O, as chosen in Settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PieceSet {
    #[default]
    Stones,
    Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    X,
    O,
    Black,
    White,
}

/// Each side's piece in one game.
pub type Pieces = ByMark<Piece>;

pub const MARKS: Pieces = ByMark::new(Piece::X, Piece::O);

impl PieceSet {
    pub const ALL: [Self; 2] = [Self::Stones, Self::Marks];

    pub fn has_stones_on(self, shape: Shape) -> bool {
        self == Self::Stones && shape.is_gomoku()
    }

    /// The pieces in this game.
    pub fn of(self, game: &Game) -> Pieces {
        let stone = |mark| if mark == game.black() { Piece::Black } else { Piece::White };
        if self.has_stones_on(game.shape()) { ByMark::from_fn(stone) } else { MARKS }
    }

    pub fn name(self) -> &'static str {
        text(match self {
            Self::Stones => "settings.stones",
            Self::Marks => "settings.marks",
        })
    }
}

impl Piece {
    pub const fn is_a_stone(self) -> bool {
        matches!(self, Self::Black | Self::White)
    }

    /// The piece's `data-piece` value in the stylesheets.
    pub const fn style(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
            Self::Black => "black",
            Self::White => "white",
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::X => "X",
            Self::O => "O",
            Self::Black => text("name.black"),
            Self::White => text("name.white"),
        })
    }
}
