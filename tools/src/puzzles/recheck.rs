//! Proves a puzzle again, by the maker's means and by independent ones. A failure panics.

use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::app::puzzle::{self};
use tictactoe::app::{Message, board, exercise};
use tictactoe::engine::{Engine, MAX_PUZZLE_MOVES};
use tictactoe::rules::Shape;

use super::minimax::{Minimax, wins_against_all};
use super::proof::{self, after};
use crate::headless::Headless;

/// Puzzles up to this number have only one win by threats, but may have another by quiet moves.
const LAST_WITH_QUIET_WINS: usize = 156;
const WORK_FOR_A_SHORTER_WIN: u32 = 100_000_000;

pub fn prove(puzzle: &Puzzle, engine: &mut Engine) {
    let Puzzle { number, game, task, answer, .. } = puzzle;
    assert!(*number <= LAST_WITH_QUIET_WINS || proof::is_proved(engine, puzzle), "{number}");
    assert_eq!(proof::idea(engine, game, *task, *answer), Some(puzzle.idea), "{number}");
    if game.shape() != Shape::GOMOKU {
        check_by_minimax(puzzle, engine);
    } else if let Task::Win(moves) = *task {
        let lines: Vec<_> = game.shape().lines().map(|line| line.cells().collect()).collect();
        assert!(wins_against_all(engine, &lines, game, *answer, moves), "{number}");
    }
    if let Task::Win(moves) = *task {
        let max_nodes = engine.nodes() + u64::from(WORK_FOR_A_SHORTER_WIN);
        assert_eq!(engine.attack(game, moves - 1, WORK_FOR_A_SHORTER_WIN), None, "{number}");
        assert!(engine.nodes() < max_nodes, "{number}");
    }
    solve_by_show_me(*number, engine);
}

fn check_by_minimax(Puzzle { number, game, task, answer, .. }: &Puzzle, engine: &mut Engine) {
    let mut minimax = Minimax::new(game.shape());
    for cell in game.board().free_cells() {
        let next = after(game, cell);
        let is_right = match *task {
            Task::Win(moves) => minimax.wins_with(game, cell, moves),
            Task::Defend => {
                engine.attack(&next, MAX_PUZZLE_MOVES, 0).is_none_or(|(reply, moves)| {
                    assert!(minimax.wins_with(&next, reply, moves), "{number}");
                    false
                })
            }
        };
        assert_eq!(is_right, cell == *answer, "{number}");
    }
}

/// Watches `Show me` on the page, and then plays the same moves as the solver.
fn solve_by_show_me(number: usize, engine: &mut Engine) {
    let mut page = Headless::open("");
    page.send_and_wait(Message::LinkOpened(format!("#puzzle={number}")), engine);
    let mut watcher = page.clone();
    watcher.send_and_wait(puzzle::Message::Attempt(exercise::Message::ShowMe), engine);
    let shown = &watcher.model.game().moves()[page.model.game().moves().len()..];
    for &cell in shown.iter().step_by(2) {
        page.send_and_wait(board::Message::Chosen(cell), engine);
    }
    assert_eq!(page.model.status().headline.to_string(), "Solved!", "puzzle {number}");
}
