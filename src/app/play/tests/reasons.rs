//! Hints' reasons on large boards, checked by trying moves on a plain grid.

use fastrand::Rng;

use crate::app::board::reasons;
use crate::app::tests::grid::check_deed;
use crate::engine::{Advice, Verdict};
use crate::rules::{Cell, Game, Mark, Shape};

fn check(game: &Game, cell: Cell) -> String {
    let advice = Advice { cell, verdict: Verdict::Draw, line: Vec::new() };
    check_deed(game, cell, &reasons::advice(game, &advice))
}

#[test]
fn every_reason_is_true_and_no_threat_goes_unnamed() {
    let rng = &mut Rng::with_seed(1);
    for (side, line) in [(7, 4), (9, 5), (15, 5), (12, 6)] {
        let mut verbs = Vec::new();
        for builder in [Mark::BOTH; 5].concat() {
            let mut game = Game::new(Shape::new(side, side, line).unwrap(), Mark::X);
            while game.outcome().is_none() && game.moves().len() < 40 {
                if game.moves().len() > 3 {
                    verbs.extend(game.board().free_cells().map(|cell| check(&game, cell)));
                }
                // One side keeps to the middle, where its threats then cross.
                let margin = if game.turn() == builder { (side - line) / 2 } else { 0 };
                let [column, row] = [(); 2].map(|()| rng.usize(margin..side - margin));
                game.play(Cell::new(row * side + column)).ok();
            }
        }
        for verb in ["makes", "makes two", "blocks", "stops two", "completes", "keeps"] {
            assert!(verbs.iter().any(|seen| seen == verb), "{verb} on {side}");
        }
    }
}
