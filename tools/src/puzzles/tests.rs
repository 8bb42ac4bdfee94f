use std::collections::HashSet;

use fastrand::Rng;
use tictactoe::app::puzzle::list::PuzzleList;
use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::engine::{DefenceResult, Engine, PUZZLE_WORK};
use tictactoe::formats::link;
use tictactoe::rules::{Cell, Game, Mark, Shape};

use super::likeness::outline;
use super::minimax::Minimax;
use super::proof::{after, after_move};
use super::recheck::prove;
use super::{LIST, list, make, solvers};

#[test]
fn the_maker_adds_nothing_to_the_list() {
    assert!(make() == LIST);
}

#[test]
fn there_are_enough_of_each_kind_and_no_two_alike() {
    let PuzzleList(mut all) = list();
    assert_eq!(
        [92, 148].map(|at| outline(&all[at].game)),
        [91, 147].map(|at| outline(&all[at].game))
    );
    all.retain(Puzzle::is_offered);
    let mut outlines = HashSet::new();
    let repeats = all.iter().filter(|it| !outlines.insert(outline(&it.game))).map(|it| it.number);
    // These two were released. Each is 75's two marks at another place on 5×5, where that matters.
    assert_eq!(repeats.collect::<Vec<_>>(), [76, 103]);
    assert!(all.len() >= 1_000 && list().ladder(Shape::GOMOKU).len() >= 700);
    assert!(all.iter().filter(|it| it.task == Task::Defend).count() * 4 >= all.len());
    assert!((1..=9).all(|moves| all.iter().any(|it| it.task == Task::Win(moves))));
}

#[test]
fn a_mirror_image_and_a_shift_are_alike() {
    let game = |text| link::read(text).unwrap().unwrap().game;
    let like = |a, b| outline(&game(a)) == outline(&game(b));
    assert!(like("moves=a1b1&board=3x3", "moves=c3c2&first=o&board=3x3"));
    assert!(like("moves=h8i9h9&board=15x15", "moves=c3d4d3&board=15x15"));
    assert!(!like("moves=a1b1&board=3x3", "moves=a1c2&board=3x3"));
}

#[test]
fn a_sample_is_proved_again_and_is_solved_by_the_moves_of_show_me() {
    let (PuzzleList(mut all), mut engine) = (list(), Engine::new(1, || 0.0));
    Rng::with_seed(1).shuffle(&mut all);
    all[..30].iter().for_each(|puzzle| prove(puzzle, &mut engine));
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

#[test]
fn solvers_of_three_strengths_each_settle_at_60_to_80_percent() {
    for rank in solvers::RANKS {
        let (percent, _) = solvers::settle(rank);
        assert!((60..=80).contains(&percent), "rank {rank} solves {percent}%");
    }
}
