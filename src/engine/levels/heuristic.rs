//! A heuristic: a rule of thumb that rates a cell with no look-ahead. Easy and Medium use nothing
//! else.

use fastrand::Rng;

use super::chance::best_at_random;
use crate::rules::{Board, Cell, Line, Mark};

/// How often Easy sees that it must block, in percent.
const EASY_BLOCKS: u32 = 25;

/// A line that `mark` would complete by playing the free `cell`.
pub fn line_completed(board: &Board, mark: Mark, cell: Cell) -> Option<Line> {
    let shape = board.shape();
    let one_short = mark.value() * (shape.line() as i32 - 1);
    shape
        .lines_through(cell)
        .find(|&line| board.sum(line) == one_short && !board.is_overline(line, mark))
}

/// The cells where `mark` would win at once.
pub fn winning_cells(board: &Board, mark: Mark) -> impl Iterator<Item = Cell> {
    board.free_cells().filter(move |&cell| line_completed(board, mark, cell).is_some())
}

/// A cell where `mark` would win at once, at random if there are several.
pub fn win_in_one(board: &Board, mark: Mark, rng: &mut Rng) -> Option<Cell> {
    best_at_random(winning_cells(board, mark), |_| (), rng)
}

/// A cell where `mark` may stop the opponent from winning at once, at random if there are several.
fn block(board: &Board, mark: Mark, rng: &mut Rng) -> Option<Cell> {
    let blocks =
        winning_cells(board, mark.other()).filter(|&cell| board.foul(cell, mark).is_none());
    best_at_random(blocks, |_| (), rng)
}

/// Whether playing the free `cell` makes a four that Black may not block: renju's trap.
pub fn sets_a_trap(board: &Board, mark: Mark, cell: Cell) -> bool {
    let is_nearly_full = |line| board.sum(line) == mark.value() * 3;
    board.is_restricted(mark.other()) && board.shape().lines_through(cell).any(is_nearly_full) && {
        let after = board.with(cell, mark);
        let mut blocks = winning_cells(&after, mark);
        blocks.next().is_some_and(|block| after.foul(block, mark.other()).is_some())
    }
}

/// The worth of the lines through `cell` that `mark` could still fill. Each mark already in a line,
/// up to `max_marks`, multiplies that line's worth by five.
fn promise(board: &Board, mark: Mark, cell: Cell, max_marks: usize) -> u64 {
    let lines = board.shape().lines_through(cell);
    if board.foul(cell, mark).is_some() {
        return 0;
    }
    let live = lines.filter(|&line| board.is_live(line, mark));
    live.map(|line| 5u64.pow(board.count(line, mark).min(max_marks) as u32)).sum()
}

/// Every cell where `mark` may play with its value, raised at random by up to `noise` percent.
fn with_noise(
    board: &Board,
    mark: Mark,
    value: impl Fn(Cell) -> u64,
    noise: u32,
    rng: &mut Rng,
) -> Vec<(u64, Cell)> {
    let shape = board.shape();
    let rate = |cell| {
        // On an empty board many cells tie, and the middle ones look natural.
        let (column, row) = shape.locate(cell);
        let off_centre =
            (2 * column + 1).abs_diff(shape.columns()) + (2 * row + 1).abs_diff(shape.rows());
        let percent = 200 - off_centre as u32 * 2 + rng.u32(..=noise * 2);
        (value(cell) * u64::from(percent), cell)
    };
    board.legal_cells(mark).map(rate).collect()
}

/// Every legal cell with its value to `mark`. Building a line counts a little more than blocking
/// one.
fn heuristic_values(board: &Board, mark: Mark, noise: u32, rng: &mut Rng) -> Vec<(u64, Cell)> {
    let all = board.shape().line();
    let value =
        |cell| 5 * promise(board, mark, cell, all) + 4 * promise(board, mark.other(), cell, all);
    with_noise(board, mark, value, noise, rng)
}

/// The legal cells, the most valuable first, give or take `noise` percent.
pub fn by_heuristic(board: &Board, mark: Mark, noise: u32, rng: &mut Rng) -> Vec<Cell> {
    let mut cells = heuristic_values(board, mark, noise, rng);
    cells.sort_unstable();
    cells.into_iter().rev().map(|(_, cell)| cell).collect()
}

/// Medium's move: a win, or else a block, or else a trap, or else the most valuable cell. Medium
/// sees no fork coming.
pub fn medium_move(board: &Board, mark: Mark, rng: &mut Rng) -> Option<Cell> {
    win_in_one(board, mark, rng)
        .or_else(|| block(board, mark, rng))
        .or_else(|| board.free_cells().find(|&cell| sets_a_trap(board, mark, cell)))
        .or_else(|| Some(heuristic_values(board, mark, 20, rng).into_iter().max()?.1))
}

/// Easy's move: a win, sometimes a block, and otherwise a cell near the other marks.
pub(super) fn easy_move(board: &Board, mark: Mark, rng: &mut Rng) -> Option<Cell> {
    if let Some(win) = win_in_one(board, mark, rng) {
        return Some(win);
    }
    let block = block(board, mark, rng);
    if block.is_some() && rng.u32(..100) < EASY_BLOCKS {
        return block;
    }
    let value = |cell| promise(board, mark, cell, 2) + promise(board, mark.other(), cell, 1);
    let others = with_noise(board, mark, value, 400, rng)
        .into_iter()
        .filter(|&(_, cell)| Some(cell) != block);
    others.max().map(|(_, cell)| cell).or(block)
}
