//! Whether another engine agrees with ours on renju. `scripts/bench --part renju` runs it.

use fastrand::Rng;
use tictactoe::engine::position::{Lookups, Position};
use tictactoe::engine::{Engine, Limit, Verdict};
use tictactoe::formats::link::{self, Link};
use tictactoe::rules::{ByMark, Game, Mark, Outcome, Rule, Shape};

use crate::checker::Checker;
use crate::parallel::for_each_seed;

const BATCHES: u64 = 10;
const POSITIONS_IN_A_BATCH: usize = 10_000;
const GAMES_IN_A_BATCH: u64 = 50;
const FOR_OUR_MOVE: Limit = Limit::Nodes(6_000);
const MILLIS_FOR_THEIR_MOVE: u32 = 10;
/// For a second opinion on a loss that we proved, but that the other engine did not bring about.
const MILLIS_TO_SEE_A_WIN: u32 = 5_000;

fn renju() -> Shape {
    Shape::GOMOKU.under(Rule::Renju).unwrap()
}

/// Black's stones crowd into a square with a few of White's, and White's others lie anywhere.
fn crowded(rng: &mut Rng) -> Game {
    let side = rng.usize(6..=10);
    let (left, top) = (rng.usize(..=15 - side), rng.usize(..=15 - side));
    let (mut stones, count) = (ByMark::<Vec<_>>::default(), rng.usize(8..=side * side / 3));
    let freestyle_game = &mut Game::new(Shape::GOMOKU, Mark::X);
    while freestyle_game.moves().len() < 2 * count {
        let mark = freestyle_game.turn();
        let (column, row) = match mark == Mark::X || rng.u32(..5) == 0 {
            true => (left + rng.usize(..side), top + rng.usize(..side)),
            false => (rng.usize(..15), rng.usize(..15)),
        };
        let cell = renju().cell(column, row).unwrap();
        match freestyle_game.play(cell) {
            Ok(()) if freestyle_game.outcome().is_some() => _ = freestyle_game.undo(),
            Ok(()) => stones[mark].push(cell),
            Err(_) => {}
        }
    }
    Game::from_position(renju(), Mark::X, &stones, Mark::X).unwrap()
}

/// How many points were forbidden, and in how many positions either form of our rule differed.
fn compare_points(seed: u64, command: &str) -> [usize; 2] {
    let (rng, mut checker, lookups) =
        (&mut Rng::with_seed(seed), Checker::start(command), Lookups::new(renju()));
    let (mut points, mut differences) = (0, 0);
    for game in (0..POSITIONS_IN_A_BATCH).map(|_| crowded(rng)) {
        let mut theirs = checker.forbidden(&game);
        theirs.sort_unstable();
        let plain =
            game.board().free_cells().filter(|&cell| game.board().foul(cell, Mark::X).is_some());
        let quick = Position::new(game.board(), Mark::X, &lookups).forbidden();
        if !plain.eq(theirs.iter().copied()) || !quick.iter().eq(theirs.iter().copied()) {
            eprintln!("Differs: {}", link::write(&Link::new(game.clone())));
            differences += 1;
        }
        points += theirs.len();
    }
    [points, differences]
}

/// Counts: games that we won, games with a proof, forbidden moves of ours, and false proofs.
fn play_game(number: u64, engine: &mut Engine, checker: &mut Checker) -> [usize; 4] {
    let opening = include_str!("../../tests/data/openings.txt")
        .lines()
        .cycle()
        .nth(number as usize / 2)
        .unwrap();
    let mut game =
        link::read(&format!("moves={opening}&rule=renju&board=15x15")).unwrap().unwrap().game;
    let (side, mut first_proof) = (Mark::BOTH[number as usize % 2], None);
    while game.outcome().is_none() {
        if game.turn() != side {
            let (cell, _) = checker.think(&game, MILLIS_FOR_THEIR_MOVE);
            // When it is lost, Rapfi may block on a forbidden point.
            if game.play(cell).is_err() {
                break;
            }
            continue;
        }
        let hint = engine.hint(&game, FOR_OUR_MOVE).unwrap();
        if game.play(hint.cell).is_err() {
            return [0, 0, 1, 0];
        }
        if let Verdict::Win(_) | Verdict::Loss(_) = hint.verdict {
            first_proof.get_or_insert((hint.verdict, game.clone()));
        }
    }
    let outcome = game.outcome().unwrap_or(Outcome::Won(side));
    let is_false = first_proof.as_ref().is_some_and(|(verdict, after)| {
        let winner = if let Verdict::Win(_) = verdict { side } else { side.other() };
        let sees_it = |plies: i32| (plies > 0) == (winner == after.turn());
        outcome != Outcome::Won(winner)
            && !checker.plies(after, MILLIS_TO_SEE_A_WIN).is_some_and(sees_it)
    });
    if let Some((verdict, after)) = first_proof.clone().filter(|_| is_false) {
        eprintln!(
            "Not borne out: {verdict:?} for the last move of {}",
            link::write(&Link::new(after))
        );
    }
    [outcome == Outcome::Won(side), first_proof.is_some(), false, is_false].map(usize::from)
}

fn totals<const COUNT: usize>(counts: Vec<[usize; COUNT]>) -> [usize; COUNT] {
    std::array::from_fn(|at| counts.iter().map(|each| each[at]).sum())
}

pub fn measure(command: &str) {
    let [points, differences] =
        totals(for_each_seed(0..BATCHES, |seed| compare_points(seed, command)));
    let positions = BATCHES as usize * POSITIONS_IN_A_BATCH;
    println!(
        "Renju: {differences} of {positions} positions differ (target 0); {points} forbidden points"
    );
    let [won, proofs, fouls, false_proofs] = totals(for_each_seed(0..BATCHES, |batch| {
        let (mut engine, mut checker) = (Engine::new(batch, || 0.0), Checker::start(command));
        let numbers = batch * GAMES_IN_A_BATCH..(batch + 1) * GAMES_IN_A_BATCH;
        totals(numbers.map(|number| play_game(number, &mut engine, &mut checker)).collect())
    }));
    let games = BATCHES * GAMES_IN_A_BATCH;
    println!("Renju: {fouls} forbidden moves in {games} games (target 0), of which we won {won}");
    println!("Renju: {false_proofs} of {proofs} games' first proofs were not borne out (target 0)");
}
