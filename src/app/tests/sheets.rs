//! Sheets: what closes them, and the alerts that they would cover.

use super::page::*;
use crate::rules::Rule;
use crate::rules::{Mark, Shape};
use crate::series::Event;

#[test]
fn every_way_out_of_a_sheet_gives_the_focus_back() {
    for message in [Navigation::Escape, Navigation::CloseSheet, Navigation::Back] {
        let mut page = Page::with_sheet(Sheet::Settings, FRIENDS);
        assert_eq!(page.send(message), [Effect::Focus(Focus::OpenerOf(Sheet::Settings))]);
        assert_eq!(page.model.sheet, None);
    }
}

#[test]
fn every_kind_of_link_closes_a_sheet() {
    let invitation = format!("match=1&id={ID}");
    for link in ["moves=b2&board=3x3", "h8 i9", "puzzle=1", "moves=b2b2&board=3x3", &invitation] {
        let mut page = Page::with_sheet(Sheet::Settings, FRIENDS);
        page.follow(link);
        assert_eq!(page.model.sheet, None, "{link}");
    }
    let mut page = Page::with_sheet(Sheet::Settings, FRIENDS);
    page.follow("top");
    assert_eq!(page.model.sheet, Some(Sheet::Settings));
}

#[test]
fn a_sheet_that_does_not_apply_neither_opens_nor_stays() {
    let mut page = Page::open("moves=b2&board=3x3");
    assert!(!page.allows(Navigation::OpenSheet(Sheet::Rules)));
    page.send(Navigation::Chosen(Choice::Board(Shape::GOMOKU)));
    page.send(Navigation::OpenSheet(Sheet::Rules));
    assert_eq!(page.model.sheet, Some(Sheet::Rules));
    page.send(Event::Undo);
    assert_eq!((page.moves(), page.model.sheet), ("b2".into(), None));
    page.send(play::Message::Review);
    assert!(!page.allows(Navigation::OpenSheet(Sheet::Player(Mark::X))));
}

#[test]
fn a_change_of_rules_offers_the_way_back_once_in_the_sheet_and_then_beside_the_status() {
    for change in [Message::RuleChosen(Rule::ExactlyFive), Event::EvenOpeningsSet(true).into()] {
        let mut page = Page::open("board=15x15");
        page.play("h8 i9");
        page.send(Navigation::OpenSheet(Sheet::Rules));
        page.send(change);
        assert_eq!((page.allows(Event::WentBack), page.offers()), (true, vec![]));
        let mut closed = page.clone();
        closed.send(Navigation::CloseSheet);
        assert_eq!(closed.offers(), ["Back to my game"]);
        page.send(Event::WentBack);
        assert_eq!((page.moves(), page.model.sheet), ("h8i9".into(), None));
    }
}

#[test]
fn an_alert_about_a_sheet_stands_in_that_sheet_alone() {
    let mut page = Page::with_sheet(Sheet::Player(Mark::X), FRIENDS);
    page.send(Message::Notify(Notice::LongName));
    assert_eq!((page.model.sheet_alerts().len(), page.model.alerts()), (1, vec![]));
    page.send(Navigation::CloseSheet);
    assert_eq!((page.model.sheet_alerts(), page.model.alerts()), (vec![], vec![Notice::LongName]));
}
