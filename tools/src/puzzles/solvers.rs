//! Scripted solvers, which show where the puzzles' levels settle.

use tictactoe::app::puzzle::Progress;
use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::engine::{DefenceResult, Engine, Limit, PUZZLE_WORK, Rank, Strength};

use super::list;
use super::proof::after_move;

/// The ranks that the solvers play at.
pub const RANKS: [usize; 3] = [6, 8, 9];
const WARM_UP: usize = 40;
const COUNTED: usize = 100;
const GOMOKU: usize = 2;

/// Plays gomoku puzzles at this rank. Returns the percentage of first tries solved, and the level.
pub fn settle(rank: usize) -> (usize, usize) {
    let (list, engine) = (list(), &mut Engine::new(rank as u64, || 0.0));
    let (mut progress, mut first_tries) = (Progress::default(), Vec::new());
    progress.game = GOMOKU;
    while first_tries.len() < WARM_UP + COUNTED {
        let puzzle = progress.next(&list, &[]).unwrap();
        let is_new = !progress.has_missed(puzzle.number);
        // A puzzle that comes back has been seen solved.
        let is_solved = !is_new || is_solved_by(Rank::new(rank).unwrap(), engine, puzzle);
        first_tries.extend(is_new.then_some(is_solved));
        if is_solved { progress.note_solve(puzzle, 0) } else { progress.note_miss(puzzle, 0) }
    }
    let solved = first_tries[WARM_UP..].iter().filter(|&&is_solved| is_solved).count();
    (solved * 100 / COUNTED, progress.level(GOMOKU))
}

/// Plays the puzzle as one of Auto's ranks would, with no second try.
fn is_solved_by(rank: Rank, engine: &mut Engine, puzzle: &Puzzle) -> bool {
    let mut game = puzzle.game.clone();
    let moves = if let Task::Win(moves) = puzzle.task { moves } else { 1 };
    for left in (1..=moves).rev() {
        let player = Strength::Rank(rank);
        let cell = engine.choose(player, game.board(), game.turn(), Limit::Nodes(0)).unwrap();
        let is_right = match puzzle.task {
            Task::Defend => return cell == puzzle.answer,
            Task::Win(_) => {
                after_move(engine, &game, cell, left, PUZZLE_WORK / 50) == DefenceResult::Fails
            }
        };
        game.play(cell).unwrap();
        if !is_right || game.outcome().is_some() {
            return is_right;
        }
        game.play(engine.defend(&game, left - 1, PUZZLE_WORK).unwrap().cell).unwrap();
    }
    false
}
