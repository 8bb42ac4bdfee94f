//! What a record says, whatever its format, and the game that follows from it.

use super::error::RecordError;
use crate::formats::{ReadError, moves, size};
use crate::rules::{ByMark, Cell, Ending, Game, IllegalMove, Mark, Outcome, Shape};

/// A record as it was read, before its moves are checked against the rules.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub board: Option<Shape>,
    pub is_exact: Option<bool>,
    /// Which mark has the black stones, if not X.
    pub black: Option<Mark>,
    /// The name of each move's cell.
    pub cells: Vec<String>,
    /// Each mark's set-up stones, and who moves after them, if the record has a set-up.
    pub set_up: Option<(ByMark<Vec<Cell>>, Mark)>,
    pub names: ByMark<String>,
    pub result: Option<Outcome>,
    pub has_more_games: bool,
}

/// A record whose moves have been replayed as a legal game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedRecord {
    pub game: Game,
    pub names: ByMark<String>,
    pub ending: Option<Ending>,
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

    /// The position before the record's moves. Set-up stones that Black and White could have placed
    /// by turns become an opening. `None` if the set-up is no position to play from.
    fn start(&self, shape: Shape) -> Option<Game> {
        let black = self.black.unwrap_or(Mark::X);
        let Some((stones, turn)) = &self.set_up else { return Some(Game::new(shape, black)) };
        let position = Game::from_position(shape, black, stones, *turn).ok()?;
        let (blacks, whites) = (&stones[black], &stones[black.other()]);
        if blacks.len() != whites.len() + usize::from(*turn != black) {
            return Some(position);
        }
        let by_turns =
            (0..blacks.len() + whites.len()).map(|index| [blacks, whites][index % 2][index / 2]);
        Some(Game::from_opening(shape, black, &by_turns.collect::<Vec<_>>()))
    }

    /// Replays the record on the first board that it fits. If the record names no rule and goes on
    /// past six in a row, it is taken to be exactly five.
    pub fn open(self, current: Shape) -> Result<OpenedRecord, RecordError> {
        if self.cells.is_empty() && self.set_up.is_none() {
            return Err(ReadError::NoMoves.into());
        }
        let boards = self.board.map_or(vec![current, Shape::GOMOKU], |board| vec![board]);
        let shapes = boards.into_iter().flat_map(|board| match self.is_exact {
            Some(is_exact) => vec![board.under_rule(is_exact)],
            None => vec![board, board.under_rule(true)],
        });
        let names = self.cells.concat();
        let attempt = |shape| {
            let mut game = self.start(shape)?;
            Some((moves::play(&mut game, &names), game))
        };
        // If no board fits, report the error from the board on which the most moves were legal.
        let furthest = shapes.rev().filter_map(attempt).max_by_key(|(_, game)| game.moves().len());
        let (played, game) = furthest.ok_or(RecordError::SetUp)?;
        played?;
        let ending = game.ending().or(self.result.map(Ending::Stated));
        Ok(OpenedRecord { game, names: self.names, ending, has_more_games: self.has_more_games })
    }
}
