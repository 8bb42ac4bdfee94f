//! Back, and a reload, in each place.

use super::page::*;

fn in_the_review_of_a_match() -> Page {
    let mut page = Page::open("moves=b2&board=3x3");
    page.send(Navigation::MatchIdMade(ID.into()));
    page.send(Navigation::CloseSheet);
    page.play("a1");
    page.resign();
    assert!(page.send(friend::Message::Review).contains(&Effect::CatchBack(2)));
    page
}

#[test]
fn back_leaves_a_sheet_and_then_each_place() {
    let mut page = in_the_review_of_a_match();
    assert!(page.send(Navigation::OpenSheet(Sheet::Games)).contains(&Effect::CatchBack(3)));
    for (place, depth) in [(PlaceKind::Review, 2), (PlaceKind::Match, 1), (PlaceKind::Play, 0)] {
        page.send(Navigation::Back);
        assert_eq!((page.place(), page.model.sheet, page.model.depth()), (place, None, depth));
    }
    assert_eq!(page.moves(), "b2");
}

#[test]
fn a_reload_returns_to_a_review_at_its_move_and_a_new_tab_does_not() {
    let mut page = in_the_review_of_a_match();
    page.send(review::Message::First);
    let mut again = page.reloaded();
    assert_eq!(
        (again.status(), again.heading()),
        (page.status(), "You against Friend · You resigned".into())
    );
    again.send(review::Message::Close);
    assert_eq!(
        (again.place(), Page::tab(page.disk()).place()),
        (PlaceKind::Match, PlaceKind::Play)
    );
}

#[test]
fn a_bookmark_that_leads_nowhere_leaves_the_player_in_their_own_games() {
    for bookmark in ["", "match 0", "review this 3 junk", "review", "elsewhere 1"] {
        let mut page = Page::open("moves=b2&board=3x3");
        page.send(Navigation::Reloaded(bookmark.into()));
        assert_eq!((page.place(), page.moves()), (PlaceKind::Play, "b2".into()));
    }
}
