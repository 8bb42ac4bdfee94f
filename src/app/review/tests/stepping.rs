use super::LOST_AT_A3;
use crate::app::tests::page::*;
use crate::engine::Level;
use crate::rules::Mark;
use crate::series::{Event, Player};

#[test]
fn a_review_is_of_the_game_on_the_board_once_a_person_has_moved_in_it() {
    let reviewed = |page: &Page| {
        let mut page = page.clone();
        page.send(play::Message::Review);
        page.moves()
    };
    let mut page = Page::open(FRIENDS);
    assert!(!page.allows(play::Message::Review));
    page.play(X_WINS);
    page.send(Event::NewGame);
    assert_eq!(reviewed(&page), "a1b1a2b2a3");
    page.play("b2 c3");
    assert_eq!(reviewed(&page), "b2c3");
}

#[test]
fn a_review_names_its_own_players_and_has_no_cards() {
    let mut page = Page::open(FRIENDS);
    page.play(X_WINS);
    page.send(Event::NewGame);
    page.send(Event::PlayerChosen(Mark::X, Player::Computer(Level::Easy)));
    page.send(play::Message::Review);
    assert_eq!(page.heading(), "Player X against Player O · Player X won");
    assert_eq!(page.model.card(Mark::X), None);
}

#[test]
fn a_review_steps_within_the_game() {
    let mut page = Page::open(LOST_AT_A3);
    assert_eq!(
        page.send(play::Message::Review),
        [Effect::CatchBack(1), Effect::Focus(Focus::Review)]
    );
    for (step, is_allowed, count) in [
        (review::Message::Next, false, 7),
        (review::Message::PlayFromHere, false, 7),
        (review::Message::Previous, true, 6),
        (review::Message::First, true, 0),
        (review::Message::Previous, false, 0),
        (review::Message::Next, true, 1),
        (review::Message::Last, true, 7),
        (review::Message::GoTo(99), true, 7),
    ] {
        assert_eq!(page.allows(step), is_allowed, "{step:?}");
        page.send(step);
        assert_eq!(page.count(), count, "{step:?}");
    }
    assert_eq!(page.status(), "Move 7 of 7: X plays c2 and wins");
    assert_eq!(page.send(review::Message::Close), [Effect::Focus(Focus::Button("button.review"))]);
}

#[test]
fn a_review_finds_the_losing_move_and_play_goes_on_from_before_it() {
    let mut page = Page::open(LOST_AT_A3);
    page.send(play::Message::Review);
    page.wait();
    assert_eq!(page.review().progress(), "Checked 1 of 7 moves…");
    page.wait_until_idle();
    assert!(page.drawings().blamed.is_some());
    page.send(review::Message::PlayFromHere);
    page.play("b1");
    assert_eq!((page.place(), page.moves()), (PlaceKind::Play, "a1b2c3b1".into()));
}

#[test]
fn only_a_link_that_opens_ends_a_review() {
    let mut page = Page::open(LOST_AT_A3);
    page.send(play::Message::Review);
    page.follow("board=99x99");
    assert_ne!(page.place(), PlaceKind::Play);
    page.follow("moves=c3&board=4x4");
    assert_eq!((page.place(), page.moves()), (PlaceKind::Play, "c3".into()));
}
