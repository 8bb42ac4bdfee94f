//! What a record says, whatever its format, and the game that follows from it.

use super::error::RecordError;
use crate::formats::{ReadError, moves, size};
use crate::rules::{ByMark, Game, IllegalMove, Mark, Outcome, Shape};

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub board: Option<Shape>,
    pub is_exact: Option<bool>,
    /// Which mark has the black stones, if not X.
    pub black: Option<Mark>,
    /// By their names.
    pub cells: Vec<String>,
    /// How many of those were set up, not played.
    pub opening: usize,
    pub names: ByMark<String>,
    pub result: Option<Outcome>,
    pub has_more_games: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub game: Game,
    pub names: ByMark<String>,
    /// It may have come by a resignation, or by agreement.
    pub outcome: Option<Outcome>,
    /// Only the first is opened.
    pub has_more_games: bool,
}

impl Record {
    pub const fn next_number(&self) -> usize {
        self.cells.len() + 1
    }

    /// Takes a size as the record has it, such as `15x15`, and any length of line.
    pub fn set_board(&mut self, text: &str, line: Option<&str>) -> Result<(), RecordError> {
        self.board = Some(size::recorded(text, line)?);
        Ok(())
    }

    /// Adds the move at a column and a row, both from 0 at the top left. It was `written` so.
    pub fn add(&mut self, column: usize, row: usize, written: &str) -> Result<(), RecordError> {
        let name = self.board.and_then(|board| Some(board.name(board.cell(column, row)?)));
        let (number, why) = (self.next_number(), IllegalMove::OffBoard);
        self.cells.push(name.ok_or(ReadError::IllegalMove {
            number,
            cell: written.into(),
            why,
        })?);
        Ok(())
    }

    /// Plays it on the first board that it fits. Where it names no rule, one that goes on
    /// past six in a row was played under exactly five.
    pub fn open(self, current: Shape) -> Result<Opened, RecordError> {
        if self.cells.is_empty() {
            return Err(ReadError::NoMoves.into());
        }
        let boards = self.board.map_or(vec![current, Shape::GOMOKU], |board| vec![board]);
        let shapes = boards.into_iter().flat_map(|board| match self.is_exact {
            Some(is_exact) => vec![board.under_rule(is_exact)],
            None => vec![board, board.under_rule(true)],
        });
        let names = self.cells.concat();
        let attempt = |shape| {
            let mut game = Game::new(shape, self.black.unwrap_or(Mark::X));
            (moves::play(&mut game, &names), game)
        };
        // If it fits none, the board on which it got furthest has the truest complaint.
        let furthest = shapes.rev().map(attempt).max_by_key(|(_, game)| game.moves().len());
        let (played, game) = furthest.ok_or(ReadError::NoMoves)?;
        played?;
        let (outcome, game) = (game.outcome().or(self.result), game.with_opening(self.opening));
        Ok(Opened { game, names: self.names, outcome, has_more_games: self.has_more_games })
    }
}
