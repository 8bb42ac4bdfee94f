//! Words that release 1.0 offered, which name a side by its mark on any board.

use crate::app::board::{self, MARKS};
use crate::app::{play, review};
use crate::engine::Mistake;
use crate::rules::{Cell, Game, Mark, Shape};

/// What has just happened, for those who cannot see it.
pub fn last_move(game: &Game) -> String {
    board::wording::last_move(game, MARKS)
}

/// The legend for outcomes.
pub fn outcomes_legend(shape: Shape, mover: Mark) -> String {
    play::wording::outcomes_legend(shape, MARKS[mover])
}

/// The legend for line sums, when only those through one cell are shown.
pub fn sums_through_legend(shape: Shape, cell: Cell) -> String {
    play::wording::sums_through_legend(shape, cell, MARKS)
}

/// Where a review stands: `shown` is the game so far, out of `total` moves.
pub fn review_step(shown: &Game, total: usize) -> String {
    review::wording::step(shown, total, MARKS)
}

/// What was wrong with the move at `index`, and a better one.
pub fn mistake(game: &Game, index: usize, mistake: Mistake) -> String {
    let harm = review::wording::cost_of_mistake(game, index, mistake, MARKS);
    format!("{harm} {}", review::wording::better_move(game.shape(), mistake))
}
