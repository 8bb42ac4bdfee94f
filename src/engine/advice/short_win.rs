//! Short wins by plain minimax, for exercises under the rules that the prover does not know.

use fastrand::Rng;

use crate::engine::levels::heuristic::{by_heuristic, line_completed, winning_cells};
use crate::rules::{Board, Cell, Mark};

/// A longer win would take too long to find in this way.
pub const SHORT_WIN: u16 = 3;

/// The first move of a win for `mark` within `moves`.
pub fn winning_move(board: &Board, mark: Mark, moves: u16) -> Option<Cell> {
    let win = winning_cells(board, mark).next().filter(|_| moves > 0);
    if win.is_some() || moves <= 1 {
        return win;
    }
    let is_near_enough = |&cell: &Cell| {
        let mut lines = board.shape().lines_through(cell);
        // With two moves left, the first must leave a line one short.
        moves > 2 || lines.any(|line| board.count(line, mark) + 2 == board.shape().line())
    };
    board.legal_cells(mark).filter(is_near_enough).find(|&cell| {
        let after = board.with(cell, mark);
        after.legal_cells(mark.other()).next().is_some()
            && escape(&after, mark.other(), moves - 1).is_none()
    })
}

/// A move of `mark` that leaves the other side no win within `moves`.
pub fn escape(board: &Board, mark: Mark, moves: u16) -> Option<Cell> {
    let threats: Vec<_> = winning_cells(board, mark.other()).filter(|_| moves > 0).collect();
    let replies = match threats.is_empty() {
        true => by_heuristic(board, mark, 0, &mut Rng::with_seed(0)),
        false => threats.into_iter().filter(|&cell| board.foul(cell, mark).is_none()).collect(),
    };
    winning_cells(board, mark).chain(replies).find(|&cell| {
        line_completed(board, mark, cell).is_some()
            || winning_move(&board.with(cell, mark), mark.other(), moves).is_none()
    })
}
