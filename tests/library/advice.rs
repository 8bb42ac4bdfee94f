use tictactoe::engine::{Advice, Engine, Limit, Reason, Verdict};
use tictactoe::formats::worker::{self, Answer, Question};
use tictactoe::rules::{Cell, Game, Line, Mark};

use crate::minimax::{Minimax, merit};
use crate::support::*;

#[test]
fn best_moves_are_minimaxs_in_every_three_by_three_position() {
    let (mut engine, mut minimax) = (engine(1), Minimax::default());
    for game in every_unfinished_position() {
        let question = Question::BestMoves(60);
        let reply = worker::reply(&mut engine, &question.write(&game)).unwrap();
        let Some(Answer::BestMoves(best)) = question.read_answer(&game, &reply) else { panic!() };
        let mut merits: Vec<_> =
            game.board().free_cells().map(|cell| merit(minimax.verdict(&game, cell))).collect();
        merits.sort_by_key(|merit| -merit);
        merits.truncate(3);
        assert_eq!(Vec::from_iter(best.iter().map(|it| merit(it.verdict))), merits, "{game:?}");
        assert!(best.iter().all(|best| minimax.verdict(&game, best.cell) == best.verdict));
    }
}

#[test]
fn outcomes_equal_minimax_in_every_three_by_three_position() {
    let (mut engine, mut minimax) = (engine(1), Minimax::default());
    for game in every_unfinished_position() {
        let mut outcomes = engine.outcomes(&game, NO_TIME);
        outcomes.sort_by_key(|&(cell, _)| cell);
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
    let outcomes = engine(1).outcomes(&game("15x15", 5, "j12j13m8"), Limit::Nodes(50_000));
    assert_eq!(outcomes.len(), 10);
    assert!(outcomes.iter().all(|(_, verdict)| matches!(verdict, Verdict::Estimate(_))));
}

/// The last move and a better one, if the last was a mistake.
fn mistake_in(engine: &mut Engine, game: &Game, limit: Limit) -> Option<(Advice, Advice)> {
    let judgement = engine.judge(game, limit)?;
    Some((judgement.played, judgement.better?))
}

#[test]
fn a_move_is_blamed_exactly_when_it_changes_the_result() {
    let (mut engine, mut minimax) = (engine(1), Minimax::default());
    for game in every_unfinished_position() {
        for cell in game.board().free_cells() {
            let (played, best) = (minimax.verdict(&game, cell), minimax.best(&game));
            let expected =
                (merit(played).signum() < merit(best).signum()).then_some((played, best));
            let mistake = mistake_in(&mut engine, &after(&game, cell), NO_TIME);
            assert_eq!(
                mistake
                    .map(|(played, better)| (played.verdict, minimax.verdict(&game, better.cell))),
                expected
            );
        }
    }
}

#[test]
fn on_a_large_board_an_unblocked_three_is_blamed_unless_the_game_was_already_lost() {
    let blame = |moves| mistake_in(&mut engine(1), &game("15x15", 5, moves), Limit::Nodes(50_000));
    assert_eq!(blame("a5h8a6h9a7o1").map(|(played, _)| played.verdict), Some(Verdict::Loss(2)));
    // Here either block loses too, in a dozen moves.
    assert_eq!(blame("f8g9g8h10h8a1"), None);
}

#[test]
fn a_reply_that_makes_no_sense_is_no_answer() {
    for reply in ["", "b2:D0", "z9:D0", "a1", "a1:Q1", "a1:D0 a2:D0"] {
        assert_eq!(Question::Hint.read_answer(&three_by_three("b2"), reply), None, "{reply}");
    }
}

#[test]
fn a_review_and_a_fresh_hint_agree_in_games_where_they_once_did_not() {
    // The page's limits, as the work that a browser does in them.
    let (review, hint) = (Limit::Nodes(130_000), Limit::Nodes(600_000));
    for moves in [
        "g8f8g9g10h9f9f7i10d5e6e8g6h10h11i12h6f6j9g12i8h7j8i7k8l7l8m8h8",
        "g9g8h8h9f7g7f10e11f8f9e10g10e7h10d6c5e8f11e6e9i8h11g11h12h13i12j13e12d13g12f12k12j12i10j11j9f13k8",
    ] {
        let (game, mut reviewer, mut blamed) = (game("15x15", 5, moves), engine(1), 0);
        for index in (12..game.moves().len()).rev() {
            let Some((_, better)) = mistake_in(&mut reviewer, &game.rewound_to(index + 1), review)
            else {
                continue;
            };
            let before = game.rewound_to(index);
            let advised = engine(2).hint(&before, hint).unwrap();
            assert_ne!(advised.cell, game.moves()[index], "move {}", index + 1);
            assert!(!matches!(advised.verdict, Verdict::Loss(_)), "move {}", index + 1);
            let reply = engine(2).hint(&after(&before, better.cell), hint);
            assert!(
                !reply.is_some_and(|reply| matches!(reply.verdict, Verdict::Win(_))),
                "move {}",
                index + 1
            );
            blamed += 1;
        }
        assert!(blamed > 0, "{moves}");
    }
}
