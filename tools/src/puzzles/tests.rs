use std::collections::HashSet;

use fastrand::Rng;
use tictactoe::app::puzzle::daily::of_the_day;
use tictactoe::app::puzzle::list::PuzzleList;
use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::engine::{DefenceResult, Engine, PUZZLE_WORK};
use tictactoe::formats::link;
use tictactoe::rules::{Cell, Game, Mark, Rule, Shape};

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
fn solvers_of_five_strengths_each_settle_at_60_to_80_percent_and_in_no_loop() {
    for solver in solvers::SOLVERS {
        let solvers::Settled { percent_solved, different_puzzles, .. } = solver.settle(1);
        assert!((60..=80).contains(&percent_solved), "{solver:?} solves {percent_solved}%");
        assert!(different_puzzles >= 50, "{solver:?} meets {different_puzzles} in 100");
    }
}

#[test]
fn a_solver_that_sees_two_moves_ahead_solves_four_in_five_of_mondays_puzzles() {
    let (list, engine) = (list(), &mut Engine::new(1, || 0.0));
    let mondays = (0..52).map(|week| of_the_day(&list, 20_822 + 7 * week).unwrap());
    assert!(mondays.filter(|puzzle| solvers::Solver::Sees(2).solves(engine, puzzle)).count() >= 42);
}

#[test]
fn short_wins_under_exactly_five_and_renju_agree_with_trying_every_move() {
    fn wins(game: &Game, moves: u16) -> bool {
        let legal = |game: &Game| -> Vec<_> {
            let played = game.board().free_cells().map(|cell| {
                let mut next = game.clone();
                next.play(cell).ok().map(|()| next)
            });
            played.flatten().filter(|next| next.foul().is_none()).collect()
        };
        legal(game).iter().any(|next| match next.outcome() {
            Some(outcome) => outcome.winner() == Some(game.turn()),
            None => {
                let replies = if moves > 1 { legal(next) } else { Vec::new() };
                !replies.is_empty()
                    && replies.iter().all(|last| last.outcome().is_none() && wins(last, moves - 1))
            }
        })
    }
    let (rng, engine, mut found) = (&mut Rng::with_seed(1), &mut Engine::new(1, || 0.0), [0; 3]);
    for rule in [Rule::ExactlyFive, Rule::Renju].repeat(30) {
        let (mut game, marks) = (
            Game::new(Shape::new(9, 9, 5).unwrap().under(rule).unwrap(), Mark::X),
            rng.usize(64..69),
        );
        for _ in 0..1_000 {
            let mut next = game.clone();
            let is_quiet = next.play(Cell::new(rng.usize(..81))).is_ok()
                && next.outcome().is_none()
                && !wins(&next, 1);
            if is_quiet && next.moves().len() <= marks {
                game = next;
            }
        }
        let shortest = (1..=3).find(|&moves| wins(&game, moves));
        assert_eq!(engine.attack(&game, 3, 0).map(|(_, moves)| moves), shortest, "{game:?}");
        found[usize::from(shortest.unwrap_or(1)) - 1] += 1;
    }
    assert!(found.iter().all(|&count| count > 0), "{found:?}");
}
