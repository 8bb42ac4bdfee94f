//! A finding's reason, checked by trying moves on a plain grid.

use crate::app::board::MARKS;
use crate::app::tests::grid::{Grid, check_deed};
use crate::app::tests::page::*;
use crate::engine::{Level, Verdict};
use crate::formats::link;
use crate::rules::{Game, Mark, Outcome, Shape};

/// Checks the finding on the move with this index, and returns the kind of its reason.
fn check(page: &Page, index: usize, words: &str) -> &'static str {
    let findings = &page.review().findings;
    let (after, played) =
        (findings.game.rewound_to(index + 1), &findings.of_move(index).unwrap().played);
    let sentence = |start| Some(words.split_once(start)?.1.split('.').next().unwrap());
    if let Some(run) = sentence("It left the ") {
        let stood = |game: &Game| Grid::of(game).has(after.turn(), run);
        assert!(stood(&after) && stood(&after.rewound_to(index)), "{words} {after:?}");
        "left"
    } else if let Some(deed) = sentence("After it, ") {
        let mut end = after.clone();
        played.line[1..].iter().for_each(|&cell| end.play(cell).unwrap());
        assert_eq!(end.outcome(), Some(Outcome::Won(after.turn())));
        assert!(deed.starts_with(&format!("{} ", after.shape().name(played.line[1]))));
        if !deed.ends_with("begins a forced win") {
            assert!(check_deed(&after, played.line[1], deed).starts_with("makes"));
        }
        "allowed"
    } else {
        assert!(!matches!(played.verdict, Verdict::Loss(_)) || played.line.is_empty(), "{words}");
        assert!(words.contains("wins") || played.line.is_empty(), "{words}");
        "missed"
    }
}

#[test]
fn every_findings_reason_is_true_of_the_board() {
    let mut kinds = Vec::new();
    for seed in 0..90 {
        let shape = [Shape::GOMOKU, Shape::new(9, 9, 5).unwrap()][seed as usize % 2];
        let mut game = Game::new(shape, Mark::X);
        while game.outcome().is_none() {
            let luck = seed * 1_000 + game.moves().len() as u64;
            let level = if luck % 5 == seed % 5 { Level::Easy } else { Level::Medium };
            game.play(level.quick_move(game.board(), game.turn(), luck).unwrap()).unwrap();
        }
        let mut page = Page::open(&link::write_position(&game));
        page.send(play::Message::Review);
        page.wait_until_idle();
        let mistakes =
            page.review().findings(MARKS).into_iter().filter(|it| !it.1.contains("from here on"));
        kinds.extend(mistakes.map(|(index, words)| check(&page, index, &words)));
    }
    for kind in ["left", "allowed", "missed"] {
        assert!(kinds.iter().filter(|it| **it == kind).count() >= 10, "{kind}: {kinds:?}");
    }
}

#[test]
fn on_a_small_board_a_reason_names_a_line_or_a_fork() {
    for (moves, said) in [
        (
            "a3b2b3a1c3",
            "Move 4: O’s a1 lost a drawn game. It left the top row open. Better: c3, which draws.",
        ),
        (
            "a3a2b3b2a1c2",
            "Move 5: X’s a1 lost a won game. It left the middle row open. Better: c3 completes the top row and wins.",
        ),
    ] {
        let mut page = Page::open(&format!("moves={moves}&board=3x3"));
        page.send(play::Message::Review);
        page.wait_until_idle();
        assert_eq!(page.review().findings(MARKS)[0].1, said);
    }
}

#[test]
fn the_review_blames_the_one_move_that_lost() {
    let mut page = Page::open("moves=a1b2c3a3c1b1c2&board=3x3");
    page.send(play::Message::Review);
    page.wait_until_idle();
    let [(3, words)] = &page.review().findings(page.model.pieces())[..] else { panic!() };
    assert!(words.starts_with("Move 4: O’s a3 lost a drawn game."), "{words}");
    let is_better = |edge| words.ends_with(&format!("Better: {edge}, which draws."));
    assert!(["a2", "b1", "b3", "c2"].into_iter().any(is_better), "{words}");
}
