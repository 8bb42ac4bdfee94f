//! Plain links to a game.

use crate::app::jobs::Job;
use crate::app::tests::page::*;
use crate::language::text;
use crate::rules::Mark;
use crate::series::{Event, Overlay, Player};

#[test]
fn two_people_who_send_links_each_score_and_keep_the_game_once() {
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
        assert_eq!(page.kept(), ["a1b1a2b2a3"]);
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
        assert_eq!(page.help(), "That put your game aside.", "{link}");
        let linked = page.moves();
        page.press("Back to my game");
        assert_eq!((page.moves(), page.offers().pop()), ("a1b1".into(), None));
        page.send(Event::Redo);
        assert_eq!(page.moves(), linked);
    }
}

#[test]
fn the_way_back_is_offered_only_for_an_unfinished_game_and_until_the_player_goes_on() {
    let is_offered = |page: &Page| page.allows(Event::WentBack);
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
    assert_eq!(page.link_help(), text("share.game"));
    page.send(Event::PlayerChosen(Mark::O, Player::named("easy").unwrap()));
    assert_eq!(page.link_help(), text("share.with-computer"));
    page.play("a3");
    assert_eq!(page.link_help(), text("share.finished"));
}

#[test]
fn a_link_can_turn_an_overlay_on_and_otherwise_leaves_it() {
    let mut page = Page::open("moves=a1b2c3&Show=Outcomes&board=3x3");
    page.wait_until_idle();
    assert_eq!(page.model.board_view().labels.len(), 6);
    page.follow("show=&board=4x4");
    assert_eq!(page.series().overlay(), Overlay::Outcomes);
    page.follow("show=all&board=3x3");
    assert!(
        page.notices()[0]
            .text()
            .contains("show must be threats, sums, priorities or outcomes, not “all”")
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

#[test]
fn the_way_back_outlasts_any_number_of_the_computers_games_a_reload_and_a_second_link() {
    let mut page = Page::open(FRIENDS);
    page.play("a1 b2");
    page.follow("moves=b2c1&first=X&x=easy&o=easy&line=3&board=3x3");
    while page.model.screen().players().unwrap().tally.wins[Mark::X] < 40 {
        page.wait();
        assert_eq!(page.offers(), ["Back to my game"]);
    }
    page.follow("moves=h8&board=15x15");
    for mut page in [page.clone().reloaded(), Page::tab(&page.disk().clone()), page] {
        page.press("Back to my game");
        assert_eq!(
            (page.moves(), page.offers(), page.kept()),
            ("a1b2".into(), vec![], vec!["a1b2".into()])
        );
    }
}

#[test]
fn redo_still_works_after_a_link_by_either_way_back() {
    for back in [Event::WentBack, Event::Undo] {
        let mut page = Page::open(FRIENDS);
        page.play("a1 b2 c3");
        (0..2).for_each(|_| drop(page.send(Event::Undo)));
        page.follow("moves=h8&board=15x15");
        let mut page = page.reloaded();
        page.send(back);
        assert_eq!(page.moves(), "a1");
        (0..2).for_each(|_| drop(page.send(Event::Redo)));
        assert_eq!(page.moves(), "a1b2c3");
    }
}

#[test]
fn a_friends_game_against_the_computer_is_never_mine_going_on() {
    let mut page = Page::open("");
    page.play("b2");
    page.follow("moves=b2a3c3b3a1&first=X&x=human&o=medium&line=3&board=3x3");
    assert_eq!((page.status(), page.score()), ("X wins!".into(), [0, 0]));
    page.follow("moves=b2a3c3b3a1&first=O&x=human&o=medium&line=3&board=3x3");
    assert_eq!((page.status(), page.score()), ("O wins!".into(), [0, 0]));
    page.press("Back to my game");
    assert_eq!((page.moves(), page.model.card(Mark::O).unwrap().side.rank), ("b2".into(), Some(6)));
}

#[test]
fn a_game_that_was_called_a_draw_is_shared_as_one() {
    let (mut page, mut friend) = (Page::open(DEAD), Page::open(DEAD));
    page.press("Call it a draw");
    assert!(page.link().ends_with("&draw=called&board=5x2"));
    assert_eq!(page.link_help(), text("share.finished"));
    let stranger = Page::open(&page.link()).reloaded();
    (0..2).for_each(|_| drop(friend.follow(&page.link())));
    let draws = |page: &Page| (page.status(), page.model.screen().players().unwrap().tally.draws);
    assert_eq!([draws(&stranger), draws(&friend)], [("Draw".into(), 0), ("Draw".into(), 1)]);
    friend.follow("moves=a1&draw=called&board=5x5");
    assert!(friend.notices()[0].text().contains("called a draw while it can be won"));
}

#[test]
fn a_friends_link_over_an_empty_board_leaves_the_opponent_within_reach() {
    let expert = Player::named("expert").unwrap();
    let mut page = Page::open("");
    page.send(Event::PlayerChosen(Mark::O, expert));
    page.follow("moves=b2&board=3x3");
    let mut back = page.reloaded().clone();
    back.press("Back to my game");
    assert_eq!((back.count(), back.series().players()[Mark::O]), (0, expert));
    page.play("a1");
    page.send(play::Message::TwoPlayersSet(false));
    assert_eq!(page.series().players()[Mark::O], expert);
}

#[test]
fn a_link_can_set_up_any_position_and_its_moves_count_from_one() {
    let link = "set-x=h8i8j8&set-o=a1&turn=O&moves=g8&first=X&x=human&o=human&line=5&board=15x15";
    let mut page = Page::open("board=15x15&Set-X=H8, I8, J8&set-o=a1&turn=o&moves=g8");
    assert_eq!((page.link(), page.status()), (link.into(), "Black to move".into()));
    page.play("k8 a2 l8");
    assert_eq!((page.status(), page.reloaded().game()), ("Black wins!".into(), page.game()));
    page.send(play::Message::Review);
    page.wait_until_idle();
    assert_eq!(page.review().moves_played()[0], (5, 1, "g8".into()));
    page.send(review::Message::First);
    assert_eq!((page.count(), page.game().turn()), (4, Mark::O));
    page.send(review::Message::Next);
    assert!(
        page.status().contains("1 of 4") || page.status().starts_with("Move 1,"),
        "{}",
        page.status()
    );
}

#[test]
fn a_set_up_or_an_ending_that_cannot_be_names_its_cause() {
    for (keys, cause) in [
        ("set-x=a1z9", "“set-x” cannot be “z9”"),
        ("set-x=a1&set-o=a1", "two marks in one cell"),
        ("set-o=a1a2a3", "already over"),
        ("set-x=a1&moves=a1", "move 1, a1, is already taken"),
        ("set-x=a1&moves=b2&opening=1", "“opening” cannot be “1”"),
        ("turn=black", "“turn” cannot be “black”"),
        ("resigned=both", "“resigned” cannot be “both”"),
        ("moves=a1b1a2b2a3&resigned=X", "“resigned” cannot be “x”"),
        ("moves=a1&resigned=X&result=X", "“result” cannot be “x”"),
        ("moves=a1&resinged=X", "resinged"),
        ("setx=a1", "setx"),
    ] {
        let page = Page::open(&format!("{keys}&board=3x3"));
        assert!(page.notices()[0].text().contains(cause), "{keys}: {:?}", page.notices()[0].text());
    }
}

#[test]
fn a_review_shares_how_its_game_ended_or_else_the_position_that_is_being_tried() {
    let mut called = Page::open(DEAD);
    called.press("Call it a draw");
    let resigned = Page::open("moves=a1b2&resigned=O&board=3x3");
    for (mut page, status) in [(called, "Draw"), (resigned, "X wins!")] {
        let moves = page.moves();
        page.send(play::Message::Review);
        let received = Page::open(&page.link());
        assert_eq!(
            (received.moves(), received.status(), received.score()),
            (moves, status.into(), [0, 0])
        );
        page.send(review::Message::First);
        page.play("c1");
        assert_eq!(
            (Page::open(&page.link()).moves(), page.link_help()),
            ("c1".into(), text("share.game").into())
        );
    }
}

#[test]
fn the_computer_leaves_time_to_read_a_links_numbers_and_then_plays_at_its_usual_pace() {
    let waits =
        |page: &Page| page.job_for(|purpose| matches!(purpose, Purpose::Play(_))).map(|it| it.1);
    let mut page = Page::open("moves=a1&o=classic&show=priorities&board=3x3");
    assert_eq!(waits(&page), Some(Job::Wait(5_000)));
    page.wait();
    page.play("c3");
    assert_eq!(waits(&page), Some(Job::Wait(450)));
}
