//! How hard a puzzle is, on the scale of the player's level.

use super::proof;
use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::engine::{Engine, Limit, Rank, Strength};

/// The ranks play partly by chance, so one that finds the answer must do so this many times running.
const TRIES: usize = 4;
const POINTS_FOR_A_MOVE_AHEAD: usize = 10;
/// A defence starts from the other side's move, which is nearly a move further to see.
const POINTS_FOR_A_DEFENCE: usize = 8;
const MARKS_FOR_A_POINT: usize = 8;

/// Length counts most, then how strong a player must be to find the first move, then the clutter.
pub fn of(engine: &mut Engine, puzzle: &Puzzle) -> usize {
    let moves_ahead = match puzzle.task {
        Task::Win(moves) => moves,
        Task::Defend => proof::slowest_loss(engine, puzzle).unwrap_or(0),
    };
    let (board, mark) = (puzzle.game.board(), puzzle.game.turn());
    let mut finds_it = |rank| {
        let choice = engine.choose(Strength::Rank(rank), board, mark, Limit::Nodes(0));
        choice == Some(puzzle.answer)
    };
    let lowest = (1..Rank::HIGHEST.number())
        .filter_map(Rank::new)
        .find(|&rank| (0..TRIES).all(|_| finds_it(rank)));
    POINTS_FOR_A_MOVE_AHEAD * usize::from(moves_ahead.saturating_sub(1))
        + if puzzle.task == Task::Defend { POINTS_FOR_A_DEFENCE } else { 0 }
        + lowest.unwrap_or(Rank::HIGHEST).number()
        + puzzle.game.moves().len() / MARKS_FOR_A_POINT
}
