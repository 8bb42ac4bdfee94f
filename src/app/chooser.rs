//! The chooser behind `Games`.

use super::board::{Picture, PieceSet};
use crate::formats::link;
use crate::language::text;
use crate::rules::Shape;

/// A button of the chooser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Board(Shape),
    Puzzles,
    Invite,
    Custom,
    MyGames,
    OpenAGame,
    /// The match with this id.
    Match(String),
}

/// A tile of the chooser.
pub struct Offer {
    pub name: &'static str,
    pub detail: &'static str,
    pub choice: Choice,
    /// The position in the tile's picture, as a link.
    sample: &'static str,
}

pub fn offers() -> [Offer; 6] {
    let offer = |key, detail, choice, sample| Offer { name: text(key), detail, choice, sample };
    [
        offer(
            "games.tic-tac-toe",
            "3×3",
            Choice::Board(Shape::TIC_TAC_TOE),
            "moves=a1b1b2a3c3&board=3x3",
        ),
        offer(
            "games.four",
            "5×5",
            Choice::Board(Shape::FOUR_IN_A_ROW),
            "moves=c3b3b4c2d2d4e1&first=o&board=5x5",
        ),
        offer(
            "games.gomoku",
            "15×15",
            Choice::Board(Shape::GOMOKU),
            "moves=h8g8g7h9i9i7f6f8j10&board=15x15",
        ),
        offer(
            "games.puzzles",
            text("games.puzzles-detail"),
            Choice::Puzzles,
            "moves=b2b3c3c1b1a4&board=4x4",
        ),
        offer("games.invite", text("games.invite-detail"), Choice::Invite, "moves=a2c2&board=3x3"),
        offer("games.custom", text("games.custom-detail"), Choice::Custom, "board=6x4"),
    ]
}

impl Offer {
    pub fn picture(&self, set: PieceSet) -> Picture {
        let Ok(Some(link::Link { game, .. })) = link::read(self.sample) else {
            return Picture::default();
        };
        Picture::new(&game, set)
    }
}
