//! A review is kept with its game.

use crate::app::storage::Rows;
use crate::app::tests::page::*;

fn played_and_reviewed() -> Page {
    let mut page = Page::open(FRIENDS);
    page.play("a1 b2 c3 a3 c1 b1 c2");
    page.send(play::Message::Review);
    page.wait_until_idle();
    page
}

#[test]
fn a_review_opens_at_once_and_the_same_in_another_tab_until_its_game_is_deleted() {
    let first = played_and_reviewed();
    let mut page = Page::tab(first.disk());
    page.send(Navigation::Chosen(Choice::MyGames));
    let key = page.model.my_games.games().next().unwrap().key;
    let mut deleting = page.clone();
    page.send(my_games::Message::Open(key));
    assert_eq!((&page.review().reading, page.status()), (&first.review().reading, first.status()));
    assert_eq!(page.review().job(), None);

    deleting.send(my_games::Message::Delete(key));
    assert_eq!(deleting.disk().rows(Rows::Reviews), [""; 0]);
}

#[test]
fn a_hint_is_the_same_after_a_reload() {
    let mut page = Page::open("moves=h8i9&board=15x15");
    page.send(play::Message::Hint);
    page.wait_until_idle();
    let mut again = page.reloaded();
    again.send(play::Message::Hint);
    assert_eq!((again.help(), again.running.len()), (page.help(), 0));
}

#[test]
fn an_earlier_releases_review_is_made_again() {
    let first = played_and_reviewed();
    let in_the_old_form =
        |line: &str| format!("{} 100,c2:W1:c2 -100,b1:L1:b1c2", line.split(' ').next().unwrap());
    first.disk().edit_rows(Rows::Reviews, in_the_old_form);
    let mut page = first.reloaded();
    assert!(page.review().job().is_some());
    page.wait_until_idle();
    assert_eq!((page.help(), page.notices()), (first.help(), &[][..]));
}

#[test]
fn no_move_decided_a_drawn_game() {
    let mut page = Page::open("moves=b2b1a2c2b3c3c1a3a1&board=3x3");
    page.send(play::Message::Review);
    page.wait_until_idle();
    assert!(!page.review().moments.is_empty());
    for count in 0..=9 {
        page.send(review::Message::GoTo(count));
        assert!(!page.help().contains("decided"));
    }
    assert!(page.status().ends_with("Draw"));
}

#[test]
fn a_review_that_does_not_fit_is_dropped_without_an_alert() {
    let mut page = Page::open(FRIENDS);
    page.play(X_WINS);
    page.disk().set_database(Database::Full);
    page.send(play::Message::Review);
    page.wait_until_idle();
    assert_eq!((page.notices(), page.disk().rows(Rows::Reviews).len()), (&[][..], 0));
}
