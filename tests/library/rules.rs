use fastrand::Rng;
use tictactoe::rules::{Cell, Game, IllegalMove, Mark, Outcome, Shape, ShapeError};

use crate::support::*;

/// Plays out a drawn 3×3 board. The last move is in lower case.
fn drawn(picture: &str) -> Game {
    let shape = Shape::PRESETS[0];
    let cells = |letter: &str| -> Vec<Cell> {
        let cells = shape.cells().zip(picture.split_whitespace());
        cells.filter(|&(_, drawn)| drawn == letter).map(|(cell, _)| cell).collect()
    };
    let mut moves =
        [[cells("X"), cells("x")].concat(), [cells("O"), cells("o")].concat()].map(Vec::into_iter);
    let mut game = Game::new(shape, Mark::X);
    while let Some(cell) = moves[game.moves().len() % 2].next() {
        game.play(cell).unwrap();
    }
    game
}

#[test]
fn a_line_made_with_the_last_free_cell_is_a_win() {
    let game = drawn(
        "X O O
                      X O X
                      x X O",
    );
    assert_eq!(game.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(three_by_three("a3b3a2c3c2b2b1c1a1").outcome(), Some(Outcome::Won(Mark::X)));
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let game = drawn(
        "X O X
                      X O O
                      O X x",
    );
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn one_move_can_make_two_lines() {
    let game = drawn(
        "x X X
                      X O O
                      X O O",
    );
    assert_eq!(game.winning_lines().count(), 2);
}

#[test]
fn a_longer_run_wins_too() {
    let game = game("7x2", 4, "a1a2b1c2d1e2e1g2c1");
    assert_eq!((game.outcome(), game.winning_lines().count()), (Some(Outcome::Won(Mark::X)), 2));
}

#[test]
fn three_by_three_has_255_168_games_and_5_478_positions() {
    fn count(game: &mut Game, tally: &mut [u32; 3]) {
        match game.outcome() {
            Some(Outcome::Won(Mark::X)) => tally[0] += 1,
            Some(Outcome::Won(Mark::O)) => tally[1] += 1,
            Some(Outcome::Draw) => tally[2] += 1,
            None => {
                for cell in game.shape().cells() {
                    if game.play(cell).is_ok() {
                        count(game, tally);
                        game.undo();
                    }
                }
            }
        }
    }
    let mut tally = [0; 3];
    count(&mut three_by_three(""), &mut tally);
    assert_eq!(tally, [131_184, 77_904, 46_080]);
    assert_eq!(every_position().len(), 5_478);
}

/// Every line, found by columns and rows instead of strides.
fn scanned_lines(shape: Shape) -> Vec<Vec<Cell>> {
    let walk = |cell, (right, down): (isize, isize)| {
        let (column, row) = shape.locate(cell);
        let step = |count| {
            shape.cell(
                column.checked_add_signed(right * count)?,
                row.checked_add_signed(down * count)?,
            )
        };
        (0..shape.line() as isize).map(step).collect::<Option<Vec<_>>>()
    };
    shape
        .cells()
        .flat_map(|cell| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|way| walk(cell, way)))
        .flatten()
        .collect()
}

#[test]
fn on_every_shape_the_line_sum_agrees_with_a_scan_and_no_line_wraps() {
    let rng = &mut Rng::with_seed(1);
    for (columns, rows) in (2..=19).flat_map(|columns| (2..=19).map(move |rows| (columns, rows))) {
        for line in 2..=columns.max(rows) {
            let shape = Shape::new(columns, rows, line).unwrap();
            let lines = scanned_lines(shape);
            assert_eq!(
                shape.lines().map(|line| line.cells().collect()).collect::<Vec<Vec<_>>>(),
                lines
            );

            let game = random_game(shape, usize::MAX, rng);
            let has_line = |game: &Game, mark| {
                lines
                    .iter()
                    .any(|line| line.iter().all(|&cell| game.board().mark(cell) == Some(mark)))
            };
            let winner = |game: &Game| Mark::BOTH.into_iter().find(|&mark| has_line(game, mark));
            assert_eq!(game.outcome(), Some(winner(&game).map_or(Outcome::Draw, Outcome::Won)));
            assert_eq!(winner(&unfinished(game)), None, "a win was missed on {shape:?}");
        }
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let shape = Shape::PRESETS[0];
    let far_away = Shape::PRESETS[4].named("o1");
    for (moves, cell, why) in [
        ("b2", shape.named("b2"), IllegalMove::Taken),
        ("", far_away, IllegalMove::OffBoard),
        ("a1b1a2b2a3", shape.named("c3"), IllegalMove::GameOver),
    ] {
        let mut game = three_by_three(moves);
        assert_eq!(game.play(cell.unwrap()), Err(why));
        assert_eq!(game, three_by_three(moves));
    }
}

#[test]
fn a_custom_size_is_refused_with_its_range() {
    use tictactoe::formats::size::read;
    assert_eq!(read(" 7 ", "６", "04"), Shape::new(7, 6, 4));
    for bad in ["", "x", "1", "20", "-3", "3.5", "99999999999999999999999"] {
        assert_eq!(read(bad, "3", "3"), Err(ShapeError::Columns(19)));
        assert_eq!(read("3", bad, "3"), Err(ShapeError::Rows(19)));
        assert_eq!(read("3", "5", bad), Err(ShapeError::Line(5)));
    }
}
