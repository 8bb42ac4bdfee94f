//! `Find a better move`, and `Play from here`.

use super::{LOST_AT_A3, analysing, reviewing};
use crate::app::tests::page::*;
use crate::rules::Mark;

#[test]
fn any_move_as_good_as_the_best_is_right_and_a_worse_one_is_answered_and_tried_again() {
    let mut page = analysing(LOST_AT_A3);
    page.send(review::Message::FindBetter);
    assert!(page.review().best_moves().is_empty() && page.model.board_view().labels.is_empty());
    assert_eq!((page.drawings().blamed, page.drawings().played), (None, None));
    for wrong in ["c1", "a3", "c1"] {
        page.play(wrong);
        page.wait_until_idle();
        assert_eq!((page.status(), page.count()), ("Not that way".into(), 5));
        assert_eq!(page.offers(), ["Try again", "Show why"]);
        assert_eq!(page.reloaded().moves(), page.moves());
        page.press("Try again");
    }
    for edge in ["a2", "b1", "b3", "c2"] {
        let mut page = page.clone();
        page.play(edge);
        page.wait_until_idle();
        assert_eq!(
            (page.status(), page.help()),
            ("Solved!".into(), "With best play it is a draw.".into())
        );
    }
    page.send(review::Message::ShowTheAnswer);
    assert!(["a2", "b1", "b3", "c2"].iter().any(|edge| page.moves().ends_with(edge)));
}

#[test]
fn play_from_here_seats_the_player_on_the_side_to_move_against_that_games_opponent() {
    for (at, names) in [(2, ["You", "Hard"]), (3, ["Hard", "You"])] {
        let mut page = reviewing("moves=a1b2c3a3c1b1c2&x=hard&board=3x3");
        page.send(review::Message::GoTo(at));
        page.send(review::Message::PlayFromHere);
        page.wait_until_idle();
        assert_eq!((page.status(), page.count()), ("Your turn".into(), at));
        assert_eq!(Mark::BOTH.map(|mark| page.name(mark)), names);
    }
}
