use fastrand::Rng;

use crate::engine::search::Goal;
use crate::engine::{Engine, Level, Limit, Verdict};
use crate::rules::{Game, Mark, Shape};

/// The moves of the result that the hunt alone proves, once the solver has confirmed it.
fn confirmed_moves(engine: &mut Engine, game: &Game, nodes: u32) -> Option<u16> {
    let (board, mark, limit) = (game.board(), game.turn(), Limit::Nodes(nodes));
    let (cell, score) = engine.search(board, mark, limit, |search, _| {
        // As in a real search, which deals with such positions first.
        search.position.plain_result().is_none().then(|| search.hunt(nodes.into()))?
    })?;
    let truth = match score.is_win() {
        true => engine.rate(board, mark, cell, limit),
        false => engine.best(board, mark, limit, Goal::AnyProof, &[])?,
    };
    match (score.verdict(), truth.verdict) {
        (Verdict::Win(claimed), Verdict::Win(needed))
        | (Verdict::Loss(claimed), Verdict::Loss(needed))
            if needed <= claimed =>
        {
            Some(needed)
        }
        (claim, truth) => panic!("{claim:?}, not {truth:?}, in {game:?}"),
    }
}

#[test]
fn the_solver_confirms_each_proof_and_its_length_wherever_the_hunt_is_cut_short() {
    let (rng, mut long_ones) = (&mut Rng::with_seed(1), 0);
    for (columns, rows, line) in [(5, 5, 4), (6, 4, 4), (4, 4, 3)] {
        let (shape, mut engine) =
            (Shape::new(columns, rows, line).unwrap(), Engine::new(1, || 0.0));
        for _ in 0..150 {
            let mut game = Game::new(shape, Mark::X);
            while game.outcome().is_none() {
                let moves = confirmed_moves(&mut engine, &game, rng.u32(1..5_000));
                long_ones += usize::from(moves > Some(3));
                let cell = Level::Easy.quick_move(game.board(), game.turn(), rng.u64(..));
                game.play(cell.unwrap()).unwrap();
            }
        }
    }
    assert!(long_ones > 50, "only {long_ones}");
}
