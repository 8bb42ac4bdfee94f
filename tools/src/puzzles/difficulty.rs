//! How hard a puzzle is.

use super::proof;
use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::engine::{Engine, Limit, Rank, Strength};

/// The ranks play partly by chance, so one that finds the answer must do so this many times running.
const TRIES: usize = 4;

/// Length alone misleads: a long run of fours is plain to see, and a short quiet win is not.
pub fn of(engine: &mut Engine, puzzle: &Puzzle) -> u16 {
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
    moves_ahead + lowest.unwrap_or(Rank::HIGHEST).number() as u16
}
