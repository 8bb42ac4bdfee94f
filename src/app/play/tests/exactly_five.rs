//! The switch, and how its rule travels.

use crate::app::tests::page::*;
use crate::rules::{Mark, Rule, Shape};
use crate::series::{Event, Player};

/// X's last move makes six.
const SIX: &str = "a5a1b5c1c5e1e5g1f5i1d5";

#[test]
fn the_switch_starts_a_game_and_gomoku_keeps_its_rule() {
    let mut page = Page::open("moves=h8&board=15x15");
    page.send(Message::RuleChosen(Rule::ExactlyFive));
    assert_eq!((page.heading().as_str(), page.count()), ("Exactly 5 in a row", 0));
    page.send(Event::Undo);
    assert_eq!((page.heading().as_str(), page.count()), ("5 or more in a row", 1));
    page.send(Event::Redo);
    for (preset, is_exact) in [(4, true), (3, true), (4, true), (2, false), (4, true)] {
        page.send(Event::BoardChosen(Shape::PRESETS[preset]));
        assert_eq!(page.game().shape().rule() == Rule::ExactlyFive, is_exact);
    }
}

#[test]
fn the_rule_travels_in_links_saves_and_matches() {
    let mut page = Page::open(&format!("moves={SIX}&rule=exact&board=9x9"));
    assert_eq!((page.count(), page.game().outcome()), (11, None));
    assert_eq!(Page::open(&page.link()).game(), page.game());
    assert_eq!(page.reloaded().game(), page.game());

    page.send(Navigation::MatchIdMade(ID.into()));
    let invitation = page.link();
    assert!(invitation.contains("&size=9x9x5&rule=exact&"), "{invitation}");
    assert_eq!(Page::open(&invitation).heading(), "9×9 · Exactly 5 in a row");
}

#[test]
fn a_record_opens_under_it_only_if_it_plays_on_past_six() {
    for (board, more, rule) in [
        ("3x3", "", "5 or more in a row"),
        ("3x3", "i9", "Exactly 5 in a row"),
        ("9x9", "i9", "9×9 · Exactly 5 in a row"),
        ("9x9", "i9o15", "Exactly 5 in a row"),
    ] {
        let mut page = Page::open(&format!("board={board}"));
        page.follow(&format!("{SIX}{more}"));
        assert_eq!(page.heading(), rule);
    }
}

#[test]
fn auto_keeps_one_rank_for_a_board_under_both_rules() {
    let mut page = Page::open("rule=exact&board=9x9");
    page.send(Event::PlayerChosen(Mark::O, Player::Auto));
    page.play_both("a5 a1 b5 c1 c5 e1 d5 g1 e5");
    page.send(Message::RuleChosen(Rule::Freestyle));
    assert_eq!(page.model.card(Mark::O).unwrap().side.rank, Some(10));
}
