//! Plain links to a game.

use crate::app::tests::page::*;
use crate::language::text;
use crate::rules::Mark;
use crate::series::{Event, Overlay, Player};
use crate::wording::notices;

#[test]
fn two_people_who_send_links_each_score_the_game_once_and_keep_undos_reach() {
    let mut pages = [Page::open(""), Page::open("")];
    pages[0].follow(FRIENDS);
    for (turn, name) in X_WINS.split(' ').enumerate() {
        pages[turn % 2].play(name);
        let link = pages[turn % 2].link();
        for page in &mut pages {
            page.follow(&link);
        }
    }
    for page in pages {
        assert_eq!((page.score(), page.is_pausing()), ([1, 0], true));
        assert_eq!(page.series().history.earlier.len(), 1);
    }
}

#[test]
fn old_links_cannot_score_a_game_again() {
    let mut page = Page::open(FRIENDS);
    page.play(X_WINS);
    for _ in 0..2 {
        page.wait();
        page.follow("moves=a1b1a2b2a3&board=3x3");
        page.follow("moves=a1b1&board=3x3");
        page.follow("moves=a1b1a2b2a3&board=3x3");
        assert_eq!(page.score(), [1, 0]);
    }
}

#[test]
fn a_link_with_other_players_moves_or_board_is_another_game() {
    for link in [
        "moves=a1b1a2&o=easy&board=3x3",
        "moves=b1a1a2&board=3x3",
        "moves=a1b1a2&first=o&board=3x3",
        "moves=a1b1&board=4x4",
        "moves=a1&board=3x3",
    ] {
        let mut page = Page::open("moves=a1b1&board=3x3");
        page.follow(link);
        page.wait();
        assert_eq!(page.help(), "The link put your game aside.", "{link}");
        let linked = page.moves();
        page.press("Back to my game");
        assert_eq!((page.moves(), page.model.status().action), ("a1b1".into(), None));
        page.send(Event::Redo);
        assert_eq!(page.moves(), linked);
    }
}

#[test]
fn the_way_back_is_offered_only_for_an_unfinished_game_and_until_the_player_goes_on() {
    let is_offered = |page: &Page| page.allows(play::Message::BackToMyGame);
    for first in [FRIENDS, "moves=a1b1a2b2a3&board=3x3"] {
        let mut page = Page::open(first);
        page.follow("moves=c3&board=4x4");
        assert!(!is_offered(&page));
    }
    let mut page = Page::open("moves=a1&board=3x3");
    page.follow("moves=c3&board=4x4");
    page.send(Message::Renamed(Mark::X, "Ann".into()));
    assert!(is_offered(&page));
    page.play("a1");
    assert!(!is_offered(&page));
}

#[test]
fn share_says_what_its_receiver_will_get() {
    let mut page = Page::open("moves=a1b1a2b2&board=3x3");
    assert_eq!(page.link_help(), notices::SEND_LINK);
    page.send(Event::PlayerChosen(Mark::O, Player::named("easy").unwrap()));
    assert_eq!(page.link_help(), text("share.with-computer"));
    page.play("a3");
    assert_eq!(page.link_help(), text("share.finished"));
}

#[test]
fn a_link_can_turn_an_overlay_on_and_otherwise_leaves_it() {
    let mut page = Page::open("moves=a1b2c3&Show=Outcomes&board=3x3");
    page.wait();
    assert_eq!(page.model.board_view().labels.len(), 6);
    page.follow("show=&board=4x4");
    assert_eq!(page.series().overlay(), Overlay::Outcomes);
    page.follow("show=all&board=3x3");
    assert!(
        page.notices()[0].text().contains("show must be sums, priorities or outcomes, not “all”")
    );
}

#[test]
fn a_query_opens_only_if_it_names_a_game() {
    let mut page = Page::open("moves=b2&board=3x3");
    for query in ["?x=1&show=all", "?utm_source=chat", "?a1", "?"] {
        assert_eq!((page.follow(query), page.notices()), (vec![], &[][..]), "{query}");
    }
    assert!(page.follow("?board=7x7&moves=a1&fbclid=abc").contains(&Effect::ClearQuery));
    assert_eq!(page.moves(), "a1");
    for (address, moves) in
        [("?board=7x7&moves=c3#_=_", "c3"), ("?from=chat#moves=d4&board=7x7", "d4")]
    {
        page.send(share::Message::MovesTyped(format!("Look: https://example.org/{address}")));
        page.send(share::Message::OpenMoves);
        assert_eq!(page.moves(), moves);
    }
}
