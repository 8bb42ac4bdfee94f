//! Trying moves, and the lists of the best moves and of those played.

use super::analysing;
use crate::app::screen::Screen;
use crate::app::tests::page::*;

fn best(page: &Page) -> Vec<String> {
    page.review().best_moves().iter().map(|it| format!("{} {}", it.name, it.verdict)).collect()
}

#[test]
fn moves_are_tried_stepped_through_and_left_and_the_game_stays() {
    let mut page = analysing("moves=a1b2c3a3c1b1c2&board=3x3");
    let (own, moments) = (page.series().clone(), page.review().moments.clone());
    page.play("b1 b3 b1");
    assert_eq!(
        (page.moves(), page.status()),
        ("a1b2c3b1b3".into(), "Trying moves: O to play".into())
    );
    assert_eq!(page.reloaded().moves(), page.moves());
    page.send(review::Message::Previous);
    page.send(review::Message::Next);
    assert!(page.moves().ends_with("b1b3") && !page.allows(review::Message::Next));

    let mut own_game = page.clone();
    own_game.send(review::Message::PlayFromHere);
    assert_eq!((own_game.place(), own_game.moves()), (PlaceKind::Play, page.moves()));

    page.play("a2 a3");
    assert_eq!(page.status(), "Trying moves: X wins");
    page.send(review::Message::BackToTheGame);
    assert_eq!((page.moves(), page.series()), ("a1b2c3".into(), &own));
    assert_eq!(page.review().moments, moments);
}

#[test]
fn the_best_moves_are_of_the_position_on_show_and_a_win_among_them_can_be_shown() {
    let mut page = analysing("moves=a1b2c3a3c1b1c2&board=3x3");
    page.play("c1");
    assert_eq!(best(&page), [""; 0]);
    page.wait_until_idle();
    assert_eq!(best(&page)[0], "a3 wins in 2 moves");
    let notes = page.review().scene().notes;
    assert!(matches!(notes[page.cell("a3").index()], Some(board::Note::Candidate('A', _))));
    page.press("Show me");
    page.wait();
    assert_eq!(page.help(), "a3 blocks the diagonal from a3 to c1.");
    page.wait_until_idle();
    assert!(page.status().starts_with("X would win"));
}

#[test]
fn on_a_large_board_the_engine_rests_until_it_is_asked_to_think_longer() {
    let mut page = analysing("moves=h8i9h9&board=20x20");
    page.play("t20");
    page.wait_until_idle();
    for _ in 0..2 {
        assert!(best(&page).len() == 3 && best(&page).iter().all(|it| it.ends_with('%')));
        page.send(review::Message::ThinkLonger);
        assert!(page.review().is_thinking());
        page.wait_until_idle();
    }
    assert!(!page.allows(review::Message::ThinkLonger));
}

#[test]
fn where_one_block_is_forced_the_other_two_are_said_to_lose() {
    let mut page = analysing("moves=h8g8i8a1j8a3k8&board=15x15");
    page.send(review::Message::Last);
    page.wait_until_idle();
    let best = best(&page);
    assert!(best[0].starts_with("l8 ") && best[0].ends_with('%'), "{best:?}");
    assert!(best[1..].iter().all(|it| it.ends_with("loses in 1 move")) && best.len() == 3);
    let on_the_board = page.model.board_view().labels;
    let badges = on_the_board.iter().filter(|label| label.class.contains("candidate"));
    assert_eq!(badges.filter(|badge| badge.class.contains("worst")).count(), 2);
    let in_the_list: Vec<_> = page.review().best_moves().iter().map(|it| it.loses).collect();
    assert_eq!(in_the_list, [false, true, true]);
}
