//! The games that puzzles are found in.

use std::ops::RangeInclusive;

use fastrand::Rng;

use tictactoe::engine::{Engine, Limit, Rank, Strength};
use tictactoe::rules::{Game, Mark, Shape};

/// Left to themselves, the ranks open a small board in only a few ways.
const RANDOM_MOVES: usize = 3;

/// Between ranks that make mistakes, as a puzzle needs one.
pub fn play(
    engine: &mut Engine,
    shape: Shape,
    ranks: &RangeInclusive<usize>,
    rng: &mut Rng,
) -> Game {
    let players = [(); 2].map(|()| Rank::new(rng.usize(ranks.clone())).map(Strength::Rank));
    let mut game = Game::new(shape, Mark::X);
    while shape.line() < 5 && game.moves().len() < RANDOM_MOVES {
        game.play(shape.cells().nth(rng.usize(..shape.area())).expect("it is in range")).ok();
    }
    while game.outcome().is_none()
        && let Some(player) = players[game.moves().len() % 2]
        && let Some(cell) = engine.choose(player, game.board(), game.turn(), Limit::Nodes(0))
    {
        game.play(cell).expect("the engine plays by the rules");
    }
    game
}
