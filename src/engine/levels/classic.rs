//! The cell-priority rule that Classic plays by, flaws and all.

use fastrand::Rng;

use super::chance::best_at_random;
use crate::rules::{Board, Cell, Mark};

/// Classic's rating of every cell, in the order of the flat list.
///
/// A used cell rates −1. A free one starts from the number of lines through it,
/// less the fewest through any cell: on 3×3 that is 0 for an edge, 1 for a
/// corner and 2 for the centre. It gains more than any of those for each line
/// that it would complete, whoever's it is, so a win looks just like a block.
pub fn priorities(board: &Board) -> Vec<i32> {
    let shape = board.shape();
    let lines_through = |cell| shape.lines_through(cell).count() as i32;
    let fewest = shape.cells().map(lines_through).min().unwrap_or(0);
    let most = shape.cells().map(lines_through).max().unwrap_or(0);
    let gain = most - fewest + 1;

    let one_short = |&line: &_| board.sum(line).abs() == shape.line() as i32 - 1;
    let rate = |cell| match board.mark(cell) {
        Some(_) => -1,
        None => {
            let completed = shape.lines_through(cell).filter(one_short).count() as i32;
            lines_through(cell) - fewest + gain * completed
        }
    };
    shape.cells().map(rate).collect()
}

/// The legal cell that rates highest, at random among ties.
pub(super) fn classic_move(board: &Board, mark: Mark, rng: &mut Rng) -> Option<Cell> {
    let priorities = priorities(board);
    best_at_random(board.legal_cells(mark), |cell| priorities[cell.index()], rng)
}
