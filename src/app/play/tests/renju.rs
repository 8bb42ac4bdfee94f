//! Renju on the page: the marks, a tap on one, and the advice.

use crate::app::tests::page::*;
use crate::rules::{Mark, Rule};
use crate::series::{Event, Overlay};

/// Black is to move, and h8 would make two open threes.
const BEFORE_H8: &str = "moves=f8a15g8a13h10a11h9o1&rule=renju&board=15x15";

fn name_of(page: &Page, cell: &str) -> String {
    page.model.board_view().cells[page.cell(cell).index()].name(page.game().shape())
}

#[test]
fn a_forbidden_point_is_marked_on_blacks_turn_and_a_tap_says_why() {
    for tap in [board::Message::Chosen, board::Message::Touched] {
        let mut page = Page::open(BEFORE_H8);
        assert_eq!(
            (name_of(&page, "h8").as_str(), page.heading().as_str()),
            ("h8, empty, forbidden", "Renju")
        );
        page.send(tap(page.cell("h8")));
        page.send(tap(page.cell("h8")));
        assert_eq!(
            (page.count(), page.help().as_str(), page.offers().len()),
            (8, "h8 is forbidden: it makes two open threes.", 0)
        );
        page.play("o15");
        assert_eq!((name_of(&page, "h8").as_str(), page.help().as_str()), ("h8, empty", ""));
        page.play("h8");
        assert_eq!(page.reloaded().count(), 10);
    }
}

#[test]
fn a_link_that_ends_on_a_forbidden_point_is_whites_win_and_its_review_says_why() {
    let mut page = Page::open(&BEFORE_H8.replace("o1", "o1h8"));
    assert_eq!(
        (page.status().as_str(), page.help().as_str()),
        ("White wins!", "h8 is forbidden: it makes two open threes.")
    );
    page.send(play::Message::Review);
    page.send(settings::Message::AnalyseToggled);
    page.wait_until_idle();
    page.send(review::Message::GoTo(8));
    page.wait_until_idle();
    assert!(page.help().contains("h8 is forbidden"), "{}", page.help());
    assert!(page.review().best_moves().iter().all(|best| best.name != "h8"));
    page.send(review::Message::Last);
    assert_eq!(page.status(), "Move 9 of 9: Black plays h8, a forbidden move");
}

#[test]
fn a_hint_names_whites_trap_and_show_me_plays_it_out() {
    let mut page = Page::open("set-x=a1c5d5e3e4&set-o=b2c3d4i9&turn=O&rule=renju&board=9x9");
    page.send(play::Message::Hint);
    page.wait_until_idle();
    assert!(
        page.help()
            .starts_with("f6 makes the four from b2 to f6, whose block is forbidden, and wins"),
        "{}",
        page.help()
    );
    page.press("Show me");
    page.wait_until_idle();
    assert_eq!(page.status(), "White would win at e5");
}

#[test]
fn a_three_that_black_may_not_make_a_straight_four_is_no_threat() {
    // The row's only straight four is at g5, where Black would make a second four in the column.
    let position = "set-x=d5e5f5g6g7g8&set-o=b5g9&turn=O";
    for (rule, has_a_threat) in [("exact", true), ("renju", false)] {
        let mut page = Page::open(&format!("{position}&rule={rule}&board=9x9"));
        page.send(Event::OverlayChosen(Overlay::Threats));
        assert_eq!(page.drawings().threats.is_some(), has_a_threat, "{rule}");
    }
}

#[test]
fn an_invitation_keeps_the_rule_and_its_even_opening() {
    let mut page = Page::open("board=15x15");
    page.send(Event::EvenOpeningsSet(true));
    page.send(Message::RuleChosen(Rule::Renju));
    page.send(Navigation::MatchIdMade(ID.into()));
    assert_eq!(page.link(), format!("match=3&g=15ro&k={ID}"));
    let game = Page::open(&page.link()).game();
    assert_eq!((game.shape().rule(), game.black()), (Rule::Renju, Mark::X));
    assert!(game.set_up().len() >= 3 && game.moves() == page.game().moves());
}
