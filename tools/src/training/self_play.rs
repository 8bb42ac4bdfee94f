//! Games to learn from. Each is written as its cells' indices, with `:score` after those that
//! the search chose.

use fastrand::Rng;

use tictactoe::engine::budget::{Budget, Limit};
use tictactoe::engine::by_heuristic;
use tictactoe::engine::position::{Lookups, Position, Threat};
use tictactoe::engine::search::{Goal, Search, SearchTables};
use tictactoe::rules::{Game, Mark, Shape};

const LONGEST_GAME: usize = 120;
/// An opening is a few stones at random, in a square of this side.
const OPENING_SPREAD: usize = 7;
/// A game branches off the one before with one of this many moves.
const PLAUSIBLE_MOVES: usize = 20;

pub fn games(
    shape: Shape,
    lookups: &Lookups,
    nodes: u32,
    rng: &mut Rng,
) -> impl Iterator<Item = String> {
    let mut game = Game::new(shape, Mark::X);
    std::iter::repeat_with(move || {
        let can_branch = game.moves().len() > 12;
        game =
            if can_branch && rng.bool() { branch(&game, rng) } else { random_opening(shape, rng) };
        play(&mut game, lookups, Limit::Nodes(nodes), rng)
    })
}

fn random_opening(shape: Shape, rng: &mut Rng) -> Game {
    let mut game = Game::new(shape, Mark::X);
    let [left, top] = [(); 2].map(|()| rng.usize(..=shape.columns() - OPENING_SPREAD));
    for _ in 0..rng.usize(2..8) {
        let [column, row] = [left, top].map(|first| first + rng.usize(..OPENING_SPREAD));
        let cell = shape.cell(column, row).unwrap();
        // A cell that is drawn twice only makes the opening shorter.
        game.play(cell).ok();
    }
    game
}

/// A search meets many more poor moves than good ones, so the network must see what they lead to.
fn branch(game: &Game, rng: &mut Rng) -> Game {
    let mut branch = game.rewound_to(rng.usize(4..game.moves().len() - 4));
    let cells = by_heuristic(branch.board(), branch.turn(), 0, rng);
    branch.play(cells[rng.usize(..PLAUSIBLE_MOVES.min(cells.len()))]).unwrap();
    branch
}

/// Plays on until the threats alone decide the game.
fn play(game: &mut Game, lookups: &Lookups, limit: Limit, rng: &mut Rng) -> String {
    let mut record: String = game.moves().iter().map(|cell| format!("{} ", cell.index())).collect();
    let mut tables = SearchTables::new(15, 4, rng);
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let mut position = Position::new(game.board(), game.turn(), lookups);
        if position.immediate_result().is_some() {
            break;
        }
        if let Some(block) = position.first(game.turn().other(), Threat::Five) {
            record += &format!("{} ", block.index());
            game.play(block).unwrap();
            continue;
        }
        let mut search = Search::new(position, &mut tables, Budget::start(limit, || 0.0));
        search.goal = Goal::AnyProof;
        let (cell, score) = search.best_move(game.board(), i32::MAX, rng).unwrap();
        record += &format!("{}:{} ", cell.index(), score.0);
        game.play(cell).unwrap();
    }
    record + "\n"
}
