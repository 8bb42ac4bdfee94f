//! Finds even openings: stones at random, kept if ever longer searches favour neither side.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;

use tictactoe::engine::{Engine, Limit};
use tictactoe::rules::{Cell, Game, Mark, Rule, Shape};

use crate::parallel::for_each_seed;

const OPENINGS: u64 = 128;
const SIDE: usize = Shape::GOMOKU.columns();
/// The stones lie within a square of this side, so that they bear on one another.
const SPREAD: usize = 6;
/// Each search's positions, and the most points by which it may favour a side. 40 is about 55%.
const SIEVES: [(u32, i32); 3] = [(10_000, 100), (100_000, 60), (500_000, 40)];
/// Under renju the search overrates Black, who scores 38% from a lead of 0 points and 60% from 100.
const BLACKS_POINTS_IN_AN_EVEN_RENJU: i32 = 55;

/// The text of a list whose openings are even under all the `rules`. The same engine always makes
/// the same one.
pub fn make(rules: &[Rule]) -> String {
    let mut openings = for_each_seed(0..OPENINGS, |number| {
        // Each side is to move in half of them, so that any bias of the engine's cancels out.
        let (count, rng) = (3 + number as usize % 4, &mut Rng::with_seed(number));
        let mut tries = std::iter::repeat_with(|| scattered(count, rng));
        let stones = tries.find(|stones| is_even(stones, rules)).expect("there is no end to them");
        eprintln!("{} of {OPENINGS}", number + 1);
        stones
    });
    let mut seen = HashSet::new();
    openings.retain(|stones| seen.insert(least_image(stones)));
    let names =
        |stones: &Vec<Cell>| stones.iter().map(|&it| Shape::GOMOKU.name(it)).collect::<Vec<_>>();
    openings.iter().map(|stones| names(stones).join(" ") + "\n").collect()
}

fn scattered(count: usize, rng: &mut Rng) -> Vec<Cell> {
    let [left, top] = [(); 2].map(|()| rng.usize(..=SIDE - SPREAD));
    let mut square: Vec<_> = (0..SPREAD * SPREAD)
        .filter_map(|index| Shape::GOMOKU.cell(left + index % SPREAD, top + index / SPREAD))
        .collect();
    rng.shuffle(&mut square);
    square[..count].into()
}

/// Whether every search finds the position even, under each of the rules.
fn is_even(stones: &[Cell], rules: &[Rule]) -> bool {
    SIEVES.into_iter().all(|(nodes, most)| {
        rules.iter().all(|&rule| {
            let game = Game::from_opening(Shape::GOMOKU.under(rule).unwrap(), Mark::X, stones);
            let (mut engine, limit) = (Engine::new(1, || 0.0), Limit::Nodes(nodes));
            let for_black = if game.turn() == Mark::X { 1 } else { -1 };
            let even = if rule == Rule::Renju { BLACKS_POINTS_IN_AN_EVEN_RENJU } else { 0 };
            engine
                .score(&game, limit)
                .is_some_and(|points| (for_black * points - even).abs() <= most)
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
