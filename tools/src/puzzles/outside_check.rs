//! Another Gomocup engine's opinion of the gomoku puzzles, for `scripts/bench`.

use fastrand::Rng;

use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::engine::{DefenceResult, Engine, PUZZLE_WORK, by_heuristic};
use tictactoe::rules::{Cell, Shape};

use super::list;
use super::proof::{after, after_move};
use crate::checker::Checker;

const MILLIS_FOR_A_PUZZLE: u32 = 200;
const MILLIS_FOR_A_WRONG_MOVE: u32 = 30;
/// How many wrong first moves are checked in each win, the most tempting first.
const WRONG_MOVES: usize = 8;

/// Prints where the engine that `command` starts disagrees with the puzzles.
pub fn run(command: &str) {
    let (checker, engine) = (&mut Checker::start(command), &mut Engine::new(1, || 0.0));
    let (mut confirmed, mut denials, mut doubts) = (0, 0, Vec::new());
    for Puzzle { number, game, task, answer, .. } in list().ladder(Shape::GOMOKU) {
        let &Task::Win(moves) = task else {
            let plies = checker.plies(&after(game, *answer), MILLIS_FOR_A_PUZZLE);
            doubts.extend(
                plies
                    .filter(|&plies| plies > 0)
                    .map(|plies| format!("{number}: the defence loses in {plies} plies")),
            );
            continue;
        };
        let stated = 2 * i32::from(moves) - 1;
        let plies = checker.plies(game, MILLIS_FOR_A_PUZZLE).filter(|&plies| plies > 0);
        confirmed += usize::from(plies.is_some());
        doubts.extend(
            plies
                .filter(|&plies| plies < stated)
                .map(|plies| format!("{number}: a win in {plies} plies, not {stated}")),
        );
        let tempting = by_heuristic(game.board(), game.turn(), 0, &mut Rng::with_seed(0));
        let is_denied = |&cell: &Cell| {
            after_move(engine, game, cell, moves, PUZZLE_WORK) == DefenceResult::Holds
        };
        for cell in tempting.into_iter().take(WRONG_MOVES + 1).filter(is_denied) {
            denials += 1;
            let plies = checker.plies(&after(game, cell), MILLIS_FOR_A_WRONG_MOVE);
            let name = game.shape().name(cell);
            doubts.extend(
                plies.filter(|plies| (1 - stated..0).contains(plies)).map(|plies| {
                    format!("{number}: {name} wins in {} plies of {stated}", 1 - plies)
                }),
            );
        }
    }
    println!("Puzzles: the checker sees {confirmed} wins, and is asked of {denials} wrong moves");
    println!("Puzzles: it differs in {}: {doubts:?}", doubts.len());
}
