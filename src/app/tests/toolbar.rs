//! The toolbar holds what can act, and a first visit has three doors in its place.

use super::page::*;
use crate::rules::{Mark, Shape};
use crate::series::{Event, Overlay, Player};

const FOUR_EACH: &str = "a1 h8 a3 h9 a5 h10 a7 h11";

fn against_medium(board: &str) -> Page {
    Page::open(&format!("o=medium&board={board}"))
}

fn is_held(effects: &[Effect]) -> bool {
    effects.contains(&Effect::HoldToolbar)
}

#[test]
fn it_holds_what_can_act_and_nothing_is_darkest_before_a_result() {
    let mut page = Page::open("");
    page.send(play::Message::TwoPlayersSet(true));
    assert_eq!(page.tools(), "Hint, New game, Share");
    page.play("a1 b1");
    assert_eq!(page.tools(), "Undo, Hint, Review, New game, Share");
    page.send(Event::Undo);
    assert_eq!(page.tools(), "Undo, Redo, Hint, Review, New game, Share");
    page.play("b1 a2 b2 a3");
    assert_eq!((page.tools().as_str(), page.is_pausing()), ("Undo, Review, New game, Share", true));
}

#[test]
fn a_result_on_a_large_board_waits_and_a_loss_leads_to_its_review() {
    let mut lost = against_medium("15x15");
    lost.model.course.edit().was_offered = true;
    lost.play_both(&format!("{FOUR_EACH} a9 h12"));
    assert_eq!(lost.tools(), "Undo, Review*, New game, Share");
    assert_eq!((lost.help().as_str(), lost.is_pausing()), ("See where the game turned.", false));

    let mut won = against_medium("15x15");
    won.play_both("h8 a1 h9 a3 h10 a5 h11 a7 h12");
    assert_eq!((won.tools().as_str(), won.is_pausing()), ("Undo, Review, New game*, Share", false));
}

#[test]
fn only_a_small_board_or_two_computers_go_on_by_themselves() {
    for (link, goes_on) in [
        ("line=2&board=5x5", true),
        ("line=2&board=13x2", false),
        ("x=medium&o=medium&line=2&board=19x19", true),
    ] {
        let mut page = Page::open(link);
        page.play_both("a1 b2 a2");
        assert_eq!(
            (page.is_pausing(), page.model.play_view().auto_next.is_some()),
            (goes_on, goes_on)
        );
    }
}

#[test]
fn it_takes_no_tap_after_a_result_or_a_change_by_itself() {
    let mut page = against_medium("3x3");
    page.play_both("a1 b1 a2 b2");
    assert!(is_held(&page.send(board::Message::Chosen(page.cell("a3")))));
    assert!(!is_held(&page.send(Event::Undo)));
    page.play("c3");
    page.model.play.script_the_computer(page.cell("b3"));
    assert!(is_held(&page.reply(|job| matches!(job, Job::Wait(_)), Reply::Done)));
    assert!(is_held(&page.reply(|job| matches!(job, Job::Wait(_)), Reply::Done)), "the pause ends");
}

#[test]
fn it_stays_as_it_is_through_the_computers_move_and_a_hint_follows_that_move() {
    let mut page = against_medium("3x3");
    page.play_both("a1 b2");
    let tools = page.tools();
    page.play("a2");
    page.send(play::Message::Hint);
    assert_eq!((page.tools(), page.running.len()), (tools.clone(), 1));
    assert!(!is_held(&page.reply(|job| matches!(job, Job::Wait(_)), Reply::Done)));
    page.wait();
    assert_eq!((page.tools(), page.help().starts_with("c1 blocks")), (tools, true));
}

#[test]
fn the_doors_go_for_good_at_a_move_a_link_or_a_choice_of_game() {
    let has_doors = |page: &Page| page.model.play_view().is_a_newcomer;
    let acts: [fn(&mut Page); 4] = [
        |page| page.play("b2"),
        |page| _ = page.follow("o=easy&board=3x3"),
        |page| _ = page.send(Navigation::Chosen(Choice::Board(Shape::TIC_TAC_TOE))),
        |page| _ = page.send(Navigation::Chosen(Choice::TodaysPuzzle)),
    ];
    for act in acts {
        let mut page = Page::open("");
        page.send(Event::OverlayChosen(Overlay::LineSums));
        page.send(Event::PlayerChosen(Mark::O, Player::Human));
        page = page.reloaded();
        assert!(has_doors(&page));
        act(&mut page);
        assert!(!has_doors(&page) && !has_doors(&page.reloaded()));
    }
}

#[test]
fn restart_stands_whenever_there_is_a_score_or_a_move() {
    let can_restart = |page: &Page| page.model.play_view().can_restart;
    let mut page = Page::open(FRIENDS);
    assert!(!can_restart(&page));
    page.play("a1");
    assert!(can_restart(&page));
    page.play("b1 a2 b2 a3");
    page.send(Event::NewGame);
    assert!(can_restart(&page));
    page.send(Event::Restart);
    assert!(!can_restart(&page));
}
