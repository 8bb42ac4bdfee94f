//! Where the games of a match begin.

use fastrand::Rng;
use tictactoe::engine::{Engine, Limit, Verdict};
use tictactoe::formats::link;
use tictactoe::rules::{Game, Mark, Rule, Shape};

pub fn gomoku(moves: &str) -> Game {
    let link = link::read(&format!("moves={moves}&board=15x15"));
    link.ok().flatten().expect("the data is legal").game
}

/// An opening of 15×15 on another `shape` of board, as far from its nearest corner as before.
pub fn on(shape: Shape, game: &Game) -> Game {
    let places: Vec<_> = game.moves().iter().map(|&cell| game.shape().locate(cell)).collect();
    let side = game.shape().columns();
    let shift = |sum: usize| if 2 * sum > places.len() * side { shape.columns() - side } else { 0 };
    let right = shift(places.iter().map(|place| place.0).sum());
    let down = shift(places.iter().map(|place| place.1).sum());
    let cells = places.iter().filter_map(|&(column, row)| shape.cell(column + right, row + down));
    Game::from_opening(shape, Mark::X, &cells.collect::<Vec<_>>())
}

/// For the figures in the docs, and never for tuning. They come round again after 100.
pub fn listed() -> impl Iterator<Item = Game> + Send {
    include_str!("../../tests/data/openings.txt").lines().map(gomoku).cycle()
}

/// Those that the page offers.
pub fn even(shape: Shape) -> impl Iterator<Item = Game> + Clone + Send {
    let list = match shape.rule() {
        Rule::Renju => include_str!("../../src/engine/openings/renju.txt"),
        _ => include_str!("../../src/engine/openings/freestyle.txt"),
    };
    list.lines().map(move |moves| on(shape, &gomoku(moves)))
}

/// For judging a change: a few marks at random, which the engine finds about even.
pub fn made_up() -> impl Iterator<Item = Game> + Send {
    let is_even = |game: &Game| {
        let hint = Engine::new(1, || 0.0).hint(game, Limit::Nodes(20_000));
        matches!(hint.map(|hint| hint.verdict), Some(Verdict::Estimate(30..=70)))
    };
    (0..).map(scattered).filter(is_even)
}

fn scattered(seed: u64) -> Game {
    let (shape, rng) = (Shape::PRESETS[4], &mut Rng::with_seed(seed));
    let mut game = Game::new(shape, Mark::X);
    let (left, top, marks) = (rng.usize(..=8), rng.usize(..=8), rng.usize(3..=6));
    while game.moves().len() < marks {
        let cell = shape.cell(left + rng.usize(..7), top + rng.usize(..7));
        // A cell that is taken is drawn again.
        cell.map(|cell| game.play(cell));
    }
    game
}
