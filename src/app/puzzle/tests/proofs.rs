//! The tests prove a seeded sample of the puzzles again. `scripts/bench` proves them all.

use fastrand::Rng;

use super::minimax::{Minimax, wins_against_all};
use super::*;
use crate::app::puzzle::maker::proof::{self, after, after_move};
use crate::engine::{Engine, MAX_PUZZLE_MOVES, PUZZLE_WORK};
use crate::rules::{Game, Mark, Shape};

/// Those of the last release were made to be the only win by threats, and may have another.
const RELEASED: usize = 156;
const WORK_FOR_A_SHORTER_WIN: u32 = 100_000_000;

fn prove(puzzle: &Puzzle, engine: &mut Engine) {
    let Puzzle { number, game, task, answer, .. } = puzzle;
    assert!(*number <= RELEASED || proof::is_proved(engine, puzzle), "{number}");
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
    solve(&mut open(*number));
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

#[test]
fn a_sample_is_proved_again_and_is_solved_by_the_moves_of_show_me() {
    let (PuzzleList(mut all), mut engine) = (list(), Engine::new(1, || 0.0));
    Rng::with_seed(1).shuffle(&mut all);
    all[..30].iter().for_each(|puzzle| prove(puzzle, &mut engine));
}

#[test]
#[ignore = "for scripts/bench"]
fn all_are_proved_again() {
    let (PuzzleList(all), mut engine) = (list(), Engine::new(1, || 0.0));
    all.iter().for_each(|puzzle| prove(puzzle, &mut engine));
    println!("Puzzles: all {} are proved, and solved by the moves of Show me", all.len());
}

/// The boards are too large for the solver, and small enough for minimax.
#[test]
fn the_prover_agrees_with_plain_minimax_about_every_move() {
    let (rng, engine) = (&mut Rng::with_seed(1), &mut Engine::new(1, || 0.0));
    let mut wins = 0;
    for (side, line, marks, moves) in [(6, 4, 12, 4), (6, 4, 16, 5), (7, 5, 20, 4), (7, 5, 30, 5)] {
        let shape = Shape::new(side, side, line).unwrap();
        for _ in 0..25 {
            let (mut game, mut minimax) = (Game::new(shape, Mark::X), Minimax::new(shape));
            while game.moves().len() < marks {
                let mut next = game.clone();
                next.play(Cell::new(rng.usize(..shape.area()))).ok();
                let has_a_four = |cell| after(&next, cell).outcome().is_some();
                game = if next.outcome().is_none() && !next.board().free_cells().any(has_a_four) {
                    next
                } else {
                    game.rewound_to(game.moves().len().saturating_sub(1))
                };
            }
            for cell in game.board().free_cells() {
                let does_win = minimax.wins_with(&game, cell, moves);
                let expected = if does_win { DefenceResult::Fails } else { DefenceResult::Holds };
                assert_eq!(
                    after_move(engine, &game, cell, moves, PUZZLE_WORK),
                    expected,
                    "{game:?}"
                );
                wins += usize::from(does_win);
            }
        }
    }
    assert!(wins > 100, "{wins}");
}
