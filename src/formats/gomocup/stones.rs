//! Stones as the protocol names them: one at a time, or listed up to `DONE`.

use super::error::Error;
use crate::formats::text::truncated;
use crate::rules::{Board, Cell, IllegalMove, Mark, check_free};

/// The stones between `BOARD` or `YXBOARD` and `DONE`.
pub struct StoneList {
    /// The stones so far, or the first fault in them.
    pub board: Result<Board, Error>,
    /// Who is meant by owner 1, which is the side to move.
    pub first_owner: Mark,
}

impl StoneList {
    pub fn with(self, input: &str) -> Self {
        if input.is_empty() {
            return self;
        }
        let board = self.board.and_then(|board| match numbers(input, "x,y,owner or DONE")? {
            [x, y, 1] => with_stone(board, [x, y], self.first_owner),
            [x, y, 2] => with_stone(board, [x, y], self.first_owner.other()),
            [x, y, owner] => Err(Error::BadOwner { x, y, owner }),
        });
        Self { board, ..self }
    }
}

pub fn numbers<const COUNT: usize>(
    text: &str,
    expected: &'static str,
) -> Result<[usize; COUNT], Error> {
    let numbers: Option<Vec<usize>> =
        text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| Error::Malformed { expected, got: truncated(text) })
}

pub fn cell_at(board: &Board, [x, y]: [usize; 2]) -> Result<Cell, Error> {
    board.shape().cell(x, y).ok_or(Error::IllegalMove { x, y, why: IllegalMove::OffBoard })
}

pub fn with_stone(mut board: Board, [x, y]: [usize; 2], mark: Mark) -> Result<Board, Error> {
    let cell = cell_at(&board, [x, y])?;
    check_free(&board, cell).map_err(|why| Error::IllegalMove { x, y, why })?;
    board.set(cell, Some(mark));
    Ok(board)
}
