//! Playing as a beginner does: sensibly, but only along the lines that were noticed.

use fastrand::Rng;

use super::heuristic::{medium_move, win_in_one};
use crate::rules::{Board, Cell, Direction, Mark};

/// A beginner looks no further than this from the marks on the board.
const NEAR: usize = 2;

/// Takes a win, and otherwise plays like Medium but overlooks each direction of line `oversight`
/// percent of the time.
pub(super) fn novice_move(
    board: &Board,
    mark: Mark,
    oversight: u32,
    rng: &mut Rng,
) -> Option<Cell> {
    if let Some(win) = win_in_one(board, mark, rng) {
        return Some(win);
    }
    let (shape, length) = (board.shape(), board.shape().line());
    let is_noticed = Direction::ALL.map(|_| rng.u32(..100) >= oversight);
    let mut best = None;
    for cell in board.legal_cells(mark).filter(|&cell| is_near_a_mark(board, cell)) {
        let (mut urgency, mut value) = (0, 1);
        for line in shape.lines_through(cell) {
            let [own, theirs] = [mark, mark.other()]
                .map(|mark| board.is_live(line, mark).then(|| board.count(line, mark)));
            let (blocks, threatens) = (theirs == Some(length - 1), own == Some(length - 2));
            if is_noticed[line.direction() as usize] {
                urgency += 100 * i32::from(blocks);
                value += 5 * promise(own) + 4 * promise(theirs);
            } else {
                // Avoid an overlooked block or threat. On a small board, luck would often find it
                // otherwise.
                urgency -= i32::from(blocks || threatens);
            }
        }
        best = best.max(Some((
            urgency,
            value * u64::from(100 + rng.u32(..=20 + oversight)),
            rng.u32(..),
            cell,
        )));
    }
    best.map(|(.., cell)| cell).or_else(|| medium_move(board, mark, rng))
}

/// What a line is worth to a side with this many marks in it. `None` is a blocked line, worth
/// nothing.
fn promise(marks: Option<usize>) -> u64 {
    marks.map_or(0, |marks| 5u64.pow(marks as u32))
}

fn is_near_a_mark(board: &Board, cell: Cell) -> bool {
    let (column, row) = board.shape().locate(cell);
    let around = |at: usize| at.saturating_sub(NEAR)..=at + NEAR;
    let is_marked = |column, row| {
        board.shape().cell(column, row).is_some_and(|cell| board.mark(cell).is_some())
    };
    around(column).any(|column| around(row).any(|row| is_marked(column, row)))
}
