//! A moment's reason, checked by trying moves on a plain grid.

use super::{reviewing, seeded_game};
use crate::app::screen::Screen;
use crate::app::tests::grid::{Grid, check_deed};
use crate::app::tests::page::*;
use crate::rules::{Outcome, Shape};

const REASONS: [&str; 5] =
    ["one move from winning", "open three, in red", "missed a win", "two threats", " makes "];

/// Checks the moment on screen, and returns which of the reasons it gives.
fn check(page: &Page) -> Option<&'static str> {
    let (words, at, game) = (page.help(), page.count(), &page.review().played.game);
    let (before, after) = (game.rewound_to(at), game.rewound_to(at + 1));
    let reason = REASONS.into_iter().find(|reason| words.contains(reason))?;
    let is_true = match reason {
        "one move from winning" => {
            after.board().free_cells().any(|cell| Grid::of(&after).completes(after.turn(), cell))
        }
        "open three, in red" => Grid::of(&after).threat_count(after.turn(), None) > 0,
        "missed a win" => {
            let mut shown = page.clone();
            shown.press("Show me");
            shown.wait_until_idle();
            shown.game().outcome() == Some(Outcome::Won(before.turn())) && shown.count() <= at + 5
        }
        "two threats" => {
            let (reply, mut next) = (page.review().scene().blamed.unwrap(), after.clone());
            next.play(reply).unwrap();
            Grid::of(&next).threat_count(after.turn(), Some(reply)) > 1
        }
        _ => check_deed(&before, game.moves()[at], words.rsplit(". ").next().unwrap())
            .starts_with("makes"),
    };
    assert!(is_true, "{words} {after:?}");
    Some(reason)
}

#[test]
fn every_moments_reason_is_true_of_the_board() {
    let mut given = Vec::new();
    for seed in 0..120 {
        let shape = [Shape::GOMOKU, Shape::new(9, 9, 5).unwrap()][seed as usize % 2];
        let mut page = reviewing(&seeded_game(shape, seed));
        for moment in page.review().moments.clone() {
            page.send(review::Message::GoTo(moment.at));
            given.extend(check(&page));
        }
    }
    for reason in REASONS {
        assert!(given.contains(&reason), "{reason}: {given:?}");
    }
}

#[test]
fn on_a_small_board_a_reason_points_to_a_line_or_a_fork() {
    for (moves, said) in [
        (
            "a3b2b3a1c3",
            "it was a draw until then. It left Player X one move from winning, on the red line.",
        ),
        ("a3a2b3b2a1c2", "it was won until then. It missed a win in 1."),
        (
            "a1b2c3a3c1b1c2",
            "it was a draw until then. Player X could then make two threats at the red square.",
        ),
    ] {
        let page = reviewing(&format!("moves={moves}&board=3x3"));
        assert_eq!(page.help(), format!("This move decided the game: {said}"));
    }
}
