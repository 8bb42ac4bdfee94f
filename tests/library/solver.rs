use fastrand::Rng;
use tictactoe::engine::{Level, Limit, Verdict};
use tictactoe::rules::{Game, Shape};

use crate::minimax::{Minimax, merit};
use crate::support::*;

fn value(verdict: Verdict) -> &'static str {
    ["loss", "draw", "win"][(merit(verdict).signum() + 1) as usize]
}

#[test]
fn expert_wins_soonest_and_loses_latest_in_every_three_by_three_position() {
    let (mut engine, mut minimax) = (engine(1), Minimax::default());
    for game in every_unfinished_position() {
        let cell = engine.choose(Level::Expert, game.board(), game.turn(), NO_TIME).unwrap();
        assert_eq!(minimax.verdict(&game, cell), minimax.best(&game), "{game:?}");
    }
}

#[test]
fn the_solver_agrees_with_an_independent_one() {
    let mut engine = engine(1);
    for row in rows(include_str!("../data/solved-positions.tsv")) {
        let game = game(row[0], row[1].parse().unwrap(), row[2]);
        let mut outcomes = outcomes(&mut engine, &game, NO_TIME);
        outcomes.retain(|&(_, verdict)| value(verdict) == row[3]);
        let mut found: Vec<_> = outcomes.iter().map(|&(cell, _)| game.shape().name(cell)).collect();
        let mut best: Vec<_> = row[4].split(' ').collect();
        found.sort();
        best.sort();
        assert_eq!(found, best, "{row:?}");

        let cell = engine.choose(Level::Expert, game.board(), game.turn(), NO_TIME).unwrap();
        assert!(best.contains(&game.shape().name(cell).as_str()), "{row:?}");
    }
}

#[test]
fn the_solver_derives_the_known_values() {
    let wins = [("2x2", 2), ("4x3", 3), ("4x4", 3)].map(|board| (board, "win"));
    let draws = [("3x3", 3), ("4x4", 4), ("5x4", 4), ("6x4", 4), ("5x5", 4), ("5x5", 5)]
        .map(|board| (board, "draw"));
    for ((board, line), known) in wins.into_iter().chain(draws) {
        let hint = engine(1).hint(&game(board, line, ""), NO_TIME).unwrap();
        assert_eq!(value(hint.verdict), known, "{board} with {line}");
    }
}

#[test]
fn larger_boards_are_proved_within_a_hints_work() {
    let draws = [("6x6", 6), ("7x7", 7), ("8x8", 8), ("8x8", 6), ("7x7", 5)];
    for (board, line) in draws {
        let hint = engine(1).hint(&game(board, line, ""), Limit::Nodes(1_500_000)).unwrap();
        assert_eq!(hint.verdict, Verdict::Draw, "{board} with {line}");
    }
    let hint = engine(1).hint(&game("6x5", 4, ""), Limit::Nodes(600_000)).unwrap();
    assert_eq!(value(hint.verdict), "win");
}

#[test]
fn a_proof_that_is_cut_short_claims_nothing_and_spoils_no_later_one() {
    let (mut engine, drawn) = (engine(1), game("7x7", 5, ""));
    for nodes in [0, 100, 1_000, 10_000] {
        let verdict = engine.hint(&drawn, Limit::Nodes(nodes)).unwrap().verdict;
        assert!(matches!(verdict, Verdict::Estimate(_)), "{verdict:?} with {nodes}");
    }
    assert_eq!(engine.hint(&drawn, Limit::Nodes(1_500_000)).unwrap().verdict, Verdict::Draw);

    let won = game("6x5", 4, "");
    for nodes in (0..20).map(|step| 1 << step) {
        assert!(engine.hint(&won, Limit::Nodes(nodes)).unwrap().verdict != Verdict::Draw);
    }
}

/// A position with few enough free cells for plain minimax, and no win in one.
pub fn endgame(shape: Shape, rng: &mut Rng) -> Option<Game> {
    let mut game = random_game(shape, 0, rng);
    // On a large board, free cells far apart would leave nothing to play for.
    let (column, row) = shape.locate(random_cell(&game, rng));
    let is_spared = |cell| {
        let (x, y) = shape.locate(cell);
        shape.area() > 25 && x.abs_diff(column).max(y.abs_diff(row)) <= 2
    };
    while game.board().free_cells().count() > 9 {
        let mut cells: Vec<_> = game.board().free_cells().collect();
        rng.shuffle(&mut cells);
        cells.sort_by_key(|&cell| is_spared(cell));
        let is_calm = |next: &Game| winning_cells(next, game.turn()).is_empty();
        game = cells.into_iter().map(|cell| after(&game, cell)).find(is_calm)?;
    }
    Some(game)
}

#[test]
fn the_solver_agrees_with_minimax_on_every_small_shape() {
    let (rng, mut engine, mut checked) = (&mut Rng::with_seed(1), engine(1), 0);
    let sizes = (2..=12).flat_map(|columns| (2..=25 / columns).map(move |rows| (columns, rows)));
    for (columns, rows) in sizes {
        for line in 2..=columns.max(rows) {
            let shape = Shape::new(columns, rows, line).unwrap();
            for game in (0..3).filter_map(|_| endgame(shape, rng)) {
                let mut minimax = Minimax::default();
                assert_eq!(engine.hint(&game, NO_TIME).unwrap().verdict, minimax.best(&game));
                for (cell, verdict) in outcomes(&mut engine, &game, NO_TIME) {
                    assert_eq!(verdict, minimax.verdict(&game, cell), "{cell:?} in {game:?}");
                }
                checked += 1;
            }
        }
    }
    assert!(checked > 400, "only {checked} positions");
}
