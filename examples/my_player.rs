//! A computer player of your own. Rewrite [`my_move`], and run `cargo run --example my_player`
//! to play it against each level.

use fastrand::Rng;
use tictactoe::engine::{Engine, Level, Limit};
use tictactoe::rules::{Cell, Game, Mark, Outcome, Shape};

/// Columns, rows, and how many in a row win.
const BOARD: (usize, usize, usize) = (3, 3, 3);
const GAMES: usize = 100;
const ME: Mark = Mark::X;

/// Your player. It must return a free cell. This one wins if it can, and otherwise guesses.
fn my_move(game: &Game, rng: &mut Rng) -> Cell {
    let free: Vec<Cell> = game.board().free_cells().collect();
    for &cell in &free {
        if after(game, cell).outcome() == Some(Outcome::Won(game.turn())) {
            return cell;
        }
    }
    free[rng.usize(..free.len())]
}

/// The game as it would be after a move.
fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).expect("a move must be to a free cell, in a game that is not over");
    next
}

fn play(mut game: Game, level: Level, engine: &mut Engine, rng: &mut Rng) -> Outcome {
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let cell = if game.turn() == ME {
            my_move(&game, rng)
        } else {
            let choice = engine.choose(level, game.board(), game.turn(), Limit::Nodes(10_000));
            choice.expect("the board is not full")
        };
        game = after(&game, cell);
    }
}

fn main() {
    let shape = Shape::new(BOARD.0, BOARD.1, BOARD.2).expect("BOARD must be a legal board");
    // With fixed seeds, the scores change only when your player does.
    let (mut engine, mut rng) = (Engine::new(1, || 0.0), Rng::with_seed(2));
    println!("Against   Won  Drawn  Lost");
    for level in Level::ALL {
        let (mut won, mut drawn, mut lost) = (0, 0, 0);
        for first in Mark::BOTH.into_iter().cycle().take(GAMES) {
            match play(Game::new(shape, first), level, &mut engine, &mut rng) {
                Outcome::Won(ME) => won += 1,
                Outcome::Draw => drawn += 1,
                Outcome::Won(_) => lost += 1,
            }
        }
        println!("{:<8}{won:>5}{drawn:>7}{lost:>6}", level.name());
    }
}
