use tictactoe::engine::{Limit, Reason, Verdict};
use tictactoe::formats::worker::Question;
use tictactoe::rules::{Cell, Game, Line, Mark};

use crate::minimax::Minimax;
use crate::support::*;

#[test]
fn outcomes_equal_minimax_in_every_three_by_three_position() {
    let (mut engine, mut minimax) = (engine(1), Minimax::default());
    for game in every_unfinished_position() {
        let outcomes = outcomes(&mut engine, &game, NO_TIME);
        let truth: Vec<_> =
            game.board().free_cells().map(|cell| (cell, minimax.verdict(&game, cell))).collect();
        assert_eq!(outcomes, truth, "{game:?}");
    }
}

/// The most pressing thing that a move on 3×3 does, as every `Reason` that would be true to say.
fn true_reasons(game: &Game, cell: Cell) -> Vec<Reason> {
    let (mover, shape) = (game.turn(), game.shape());
    let held = |line: Line, mark: Mark| {
        line.cells().filter(|&each| game.board().mark(each) == Some(mark)).count()
    };
    let lines_holding = |own, theirs| {
        let holds =
            move |&line: &Line| (held(line, mover), held(line, mover.other())) == (own, theirs);
        shape.lines_through(cell).filter(holds)
    };
    let by_urgency: [Vec<Reason>; 6] = [
        lines_holding(2, 0).map(Reason::Completes).collect(),
        lines_holding(0, 2).map(Reason::Blocks).collect(),
        (lines_holding(1, 0).count() > 1).then_some(Reason::Forks).into_iter().collect(),
        lines_holding(1, 0).map(Reason::Threatens).collect(),
        (lines_holding(0, 1).count() > 1).then_some(Reason::StopsFork).into_iter().collect(),
        vec![Reason::Quiet],
    ];
    by_urgency.into_iter().find(|reasons| !reasons.is_empty()).unwrap()
}

#[test]
fn every_three_by_three_hint_keeps_the_value_for_a_true_reason() {
    let (mut engine, mut minimax) = (engine(1), Minimax::default());
    for game in every_unfinished_position() {
        let hint = engine.hint(&game, NO_TIME).unwrap();
        assert_eq!(
            (hint.verdict, minimax.verdict(&game, hint.cell)),
            (minimax.best(&game), minimax.best(&game))
        );
        assert!(
            true_reasons(&game, hint.cell).contains(&Reason::of(&game, hint.cell)),
            "{hint:?} in {game:?}"
        );
    }
}

#[test]
fn an_even_large_board_gets_estimates_only() {
    let outcomes = outcomes(&mut engine(1), &game("15x15", 5, "j12j13m8"), Limit::Nodes(500));
    assert!(outcomes.iter().all(|(_, verdict)| matches!(verdict, Verdict::Estimate(1..=99))));
}

#[test]
fn the_best_of_the_rest_is_never_an_excluded_move_and_speaks_for_all_the_others() {
    let (game, limit) = (game("15x15", 5, "h8g8i8a1j8a3k8"), Limit::Nodes(20_000));
    let block = engine(1).hint(&game, limit).unwrap().cell;
    let other = engine(1).best_apart_from(&game, &[block], limit).unwrap();
    assert_eq!((game.shape().name(block), other.verdict), ("l8".into(), Verdict::Loss(1)));
    assert_ne!(other.cell, block);
}

#[test]
fn a_reply_that_makes_no_sense_is_no_answer() {
    for reply in ["", "b2:D0", "z9:D0", "a1", "a1:Q1", "a1:D0 a2:D0"] {
        assert_eq!(
            Question::Look(60, Vec::new()).read_answer(&three_by_three("b2"), reply),
            None,
            "{reply}"
        );
    }
}
