//! Why a move is good, in the words of tic-tac-toe. Each reason is read off the board, never
//! guessed.

use crate::engine::levels::heuristic::{line_completed, winning_cells};
use crate::rules::{Board, Cell, Game, Line, Mark};

/// What a move does on the board, for anyone to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move completes this line.
    Completes(Line),
    /// The move stops the opponent from completing this line.
    Blocks(Line),
    /// The move leaves two or more cells that would win next move.
    Forks,
    /// The move leaves one cell that would complete this line.
    Threatens(Line),
    /// The move takes a cell where the opponent would fork.
    StopsFork,
    /// None of the above.
    Quiet,
}

impl Reason {
    /// The most pressing thing that playing the free `cell` does.
    pub fn of(game: &Game, cell: Cell) -> Self {
        let (board, mark) = (game.board(), game.turn());
        if let Some(line) = line_completed(board, mark, cell) {
            return Self::Completes(line);
        }
        if let Some(line) = line_completed(board, mark.other(), cell) {
            return Self::Blocks(line);
        }
        match threats_after(board, mark, cell)[..] {
            [_, _, ..] => Self::Forks,
            [line] => Self::Threatens(line),
            [] if threats_after(board, mark.other(), cell).len() > 1 => Self::StopsFork,
            [] => Self::Quiet,
        }
    }
}

/// One line for each cell where `mark` could win only after playing `cell`.
fn threats_after(board: &Board, mark: Mark, cell: Cell) -> Vec<Line> {
    let (after, is_legal) = (board.with(cell, mark), board.foul(cell, mark).is_none());
    let is_new = |&win: &Cell| is_legal && line_completed(board, mark, win).is_none();
    winning_cells(&after, mark)
        .filter(is_new)
        .filter_map(|win| line_completed(&after, mark, win))
        .collect()
}
