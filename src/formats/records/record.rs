//! What a record says, whatever its format, and the game that follows from it.

use super::error::RecordError;
use crate::formats::{ReadError, moves, size};
use crate::rules::{ByMark, Game, IllegalMove, Mark, Outcome, Shape};

/// A record as it was read, before its moves are checked against the rules.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub board: Option<Shape>,
    pub is_exact: Option<bool>,
    /// Which mark has the black stones, if not X.
    pub black: Option<Mark>,
    /// The name of each move's cell.
    pub cells: Vec<String>,
    /// How many of the cells were set up rather than played.
    pub opening: usize,
    pub names: ByMark<String>,
    pub result: Option<Outcome>,
    pub has_more_games: bool,
}

/// A record whose moves have been replayed as a legal game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedRecord {
    pub game: Game,
    pub names: ByMark<String>,
    /// The result, which may come from a resignation or an agreement rather than from the board.
    pub outcome: Option<Outcome>,
    /// Whether the text held further games, which were not opened.
    pub has_more_games: bool,
}

impl Record {
    pub const fn next_number(&self) -> usize {
        self.cells.len() + 1
    }

    /// The error for `text`, which stands where the next move should.
    pub fn not_a_cell(&self, text: &str) -> RecordError {
        ReadError::NotACell { number: self.next_number(), text: text.into() }.into()
    }

    /// Sets the board from a size such as `15x15` and, if the record gives one, a line length.
    pub fn set_board(&mut self, text: &str, line: Option<&str>) -> Result<(), RecordError> {
        self.board = Some(size::recorded(text, line)?);
        Ok(())
    }

    /// Adds a move by its column and row, both from 0 at the top left. An error quotes `written`.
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

    /// Replays the record on the first board that it fits. If the record names no rule and goes on
    /// past six in a row, it is taken to be exactly five.
    pub fn open(self, current: Shape) -> Result<OpenedRecord, RecordError> {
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
        // If no board fits, report the error from the board on which the most moves were legal.
        let furthest = shapes.rev().map(attempt).max_by_key(|(_, game)| game.moves().len());
        let (played, game) = furthest.ok_or(ReadError::NoMoves)?;
        played?;
        let (outcome, game) = (game.outcome().or(self.result), game.with_opening(self.opening));
        Ok(OpenedRecord { game, names: self.names, outcome, has_more_games: self.has_more_games })
    }
}
