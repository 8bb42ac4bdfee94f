//! Finds even openings: stones at random, kept if ever longer searches favour neither side.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;

use tictactoe::engine::{Engine, Limit};
use tictactoe::rules::{Cell, Game, Mark, Rule, Shape};

const OPENINGS: usize = 128;
const SIDE: usize = Shape::GOMOKU.columns();
/// The stones lie within a square of this side, so that they bear on one another.
const SPREAD: usize = 6;
/// Each search's positions, and the most points by which it may favour a side. 40 is about 55%.
const SIEVES: [(u32, i32); 3] = [(10_000, 100), (100_000, 60), (1_000_000, 40)];

/// The text of the list. The same engine always makes the same one.
pub fn make() -> String {
    let (rng, mut seen, mut list) = (&mut Rng::with_seed(1), HashSet::new(), String::new());
    for number in 0..OPENINGS {
        // Each side is to move in half of them, so that any bias of the engine's cancels out.
        let count = 3 + number % 4;
        let mut tries = std::iter::repeat_with(|| scattered(count, rng));
        let stones = tries.find(|stones| seen.insert(least_image(stones)) && is_even(stones));
        let names: Vec<_> = stones.iter().flatten().map(|&cell| Shape::GOMOKU.name(cell)).collect();
        list += &(names.join(" ") + "\n");
        eprintln!("{} of {OPENINGS}", number + 1);
    }
    list
}

fn scattered(count: usize, rng: &mut Rng) -> Vec<Cell> {
    let [left, top] = [(); 2].map(|()| rng.usize(..=SIDE - SPREAD));
    let mut square: Vec<_> = (0..SPREAD * SPREAD)
        .filter_map(|index| Shape::GOMOKU.cell(left + index % SPREAD, top + index / SPREAD))
        .collect();
    rng.shuffle(&mut square);
    square[..count].into()
}

/// Whether every search finds the position even, under both rules.
fn is_even(stones: &[Cell]) -> bool {
    SIEVES.into_iter().all(|(nodes, most)| {
        [Rule::Freestyle, Rule::ExactlyFive].into_iter().all(|rule| {
            let game = Game::from_opening(Shape::GOMOKU.under(rule).unwrap(), Mark::X, stones);
            let (mut engine, limit) = (Engine::new(1, || 0.0), Limit::Nodes(nodes));
            engine.score(&game, limit).is_some_and(|points| points.abs() <= most)
        })
    })
}

/// A value that an opening shares with all its mirror images: each stone's cell and colour.
fn least_image(stones: &[Cell]) -> Option<BTreeSet<(Cell, usize)>> {
    let image = |symmetry| {
        let cells = stones.iter().map(|&cell| Shape::GOMOKU.image(symmetry, cell));
        cells.zip([0, 1].into_iter().cycle()).collect()
    };
    Shape::GOMOKU.symmetries().map(image).min()
}
