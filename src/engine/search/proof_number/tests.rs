//! On boards that it can solve, the solver confirms each proof and its length.

use fastrand::Rng;

use crate::engine::search::Goal;
use crate::engine::{Engine, Level, Limit, Verdict};
use crate::rules::{Game, Mark, Shape};

const LIMIT: Limit = Limit::Nodes(5_000);

/// Checks `claim` in every position of this many `games` on each board, and counts the long proofs.
/// `claim` returns the claimed verdict and the true one, or `None` if nothing is proved.
fn long_proofs(
    games: usize,
    claim: impl Fn(&mut Engine, &Game, &mut Rng) -> Option<(Verdict, Verdict)>,
) -> usize {
    let (rng, mut long_ones) = (&mut Rng::with_seed(1), 0);
    for (columns, rows, line) in [(5, 5, 4), (6, 4, 4), (4, 4, 3)] {
        let (shape, mut engine) =
            (Shape::new(columns, rows, line).unwrap(), Engine::new(1, || 0.0));
        for _ in 0..games {
            let mut game = Game::new(shape, Mark::X);
            while game.outcome().is_none() {
                match claim(&mut engine, &game, rng) {
                    Some(
                        (Verdict::Win(claimed), Verdict::Win(needed))
                        | (Verdict::Loss(claimed), Verdict::Loss(needed)),
                    ) if needed <= claimed => long_ones += usize::from(needed > 3),
                    Some((claim, truth)) => panic!("{claim:?}, not {truth:?}, in {game:?}"),
                    None => {}
                }
                let cell = Level::Easy.quick_move(game.board(), game.turn(), rng.u64(..));
                game.play(cell.unwrap()).unwrap();
            }
        }
    }
    long_ones
}

fn solved(engine: &mut Engine, game: &Game) -> Verdict {
    engine.best(game.board(), game.turn(), LIMIT, Goal::AnyProof, &[]).unwrap().verdict
}

#[test]
fn the_first_proof_that_the_search_finds_holds_with_the_hunt_and_without() {
    for goal in [Goal::AnyProof, Goal::ProofNumberSearch] {
        let long_ones = long_proofs(250, |engine, game, _| {
            let found = engine.searched(game.board(), game.turn(), LIMIT, goal, &[]).unwrap();
            found.verdict.is_proved().then(|| (found.verdict, solved(engine, game)))
        });
        assert!(long_ones > 100, "only {long_ones}");
    }
}

#[test]
fn a_proof_by_proof_numbers_alone_holds_wherever_it_is_cut_short() {
    let long_ones = long_proofs(150, |engine, game, rng| {
        let (board, mark, nodes) = (game.board(), game.turn(), rng.u32(1..5_000));
        let (cell, score) = engine.search(board, mark, Limit::Nodes(nodes), |search, _| {
            // As in a real search, which deals with such positions first.
            search
                .position
                .immediate_result()
                .is_none()
                .then(|| search.proof_number_search(nodes.into()))?
        })?;
        let truth = match score.is_win() {
            true => engine.rate(game, cell, LIMIT),
            false => solved(engine, game),
        };
        Some((score.verdict(), truth))
    });
    assert!(long_ones > 50, "only {long_ones}");
}
