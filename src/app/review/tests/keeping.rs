//! A review is kept with its game, and what it says agrees with itself.

use std::cmp::Ordering;

use crate::app::board::MARKS;
use crate::app::review::Graph;
use crate::app::storage::Rows;
use crate::app::tests::page::*;
use crate::engine::{Advice, Judgement, Verdict};
use crate::formats::worker::{Answer, Question};

const EVEN: Verdict = Verdict::Estimate(Ordering::Equal);

/// Answers the question about a move as a busy machine might.
fn judge(page: &mut Page, lead: i32, verdict: Verdict, better: Option<&str>) {
    let is_judging = |it: &Purpose| *it == Purpose::Review(review::Purpose::Judge);
    let Some((ticket, Job::Ask(Question::Judge(_), game))) = page.job_for(is_judging) else {
        panic!()
    };
    let advice = |cell, verdict| Advice { cell, verdict, line: Vec::new() };
    let played = advice(*game.moves().last().unwrap(), verdict);
    let better = better.map(|name| advice(page.cell(name), EVEN));
    let judged = Answer::Judge(Judgement { lead, played, better });
    page.send(Message::Replied(ticket, Reply::Engine(judged)));
}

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
    assert_eq!(
        (&page.review().findings, page.status()),
        (&first.review().findings, first.status())
    );
    assert_eq!(page.review().findings.job(), None);

    deleting.send(my_games::Message::Delete(key));
    assert_eq!(deleting.disk().rows(Rows::Reviews), [""; 0]);
}

#[test]
fn after_a_reload_hint_does_not_name_a_move_that_a_review_blamed() {
    let mut page = Page::open("moves=h8g7g8f8h6h9h7f9h5h4&board=15x15");
    page.send(play::Message::Review);
    judge(&mut page, -100, Verdict::Win(9), None);
    judge(&mut page, -100, Verdict::Loss(9), Some("a1"));
    page.send(review::Message::PlayFromHere);
    let mut page = page.reloaded();
    page.send(play::Message::Hint);
    assert_eq!((page.help(), page.running.len()), ("a1 looks like the strongest move.".into(), 0));
}

#[test]
fn a_hint_is_the_same_after_a_reload() {
    let mut page = Page::open("moves=h8i9&board=15x15");
    page.send(play::Message::Hint);
    page.wait();
    let mut again = page.reloaded();
    again.send(play::Message::Hint);
    assert_eq!((again.help(), again.running.len()), (page.help(), 0));
}

#[test]
fn a_forced_win_never_ends_on_the_graph_without_a_finding() {
    let mut page = Page::open("moves=h8i9h9&board=15x15");
    page.send(play::Message::Review);
    judge(&mut page, 10, EVEN, None);
    judge(&mut page, 10, EVEN, None);
    judge(&mut page, 100, Verdict::Win(9), None);
    assert_eq!(page.review().progress(), "Checked 2 of 3 moves…");
    judge(&mut page, 100, Verdict::Loss(8), None);
    judge(&mut page, 10, EVEN, None);
    let story = Graph::of(page.review(), MARKS).story;
    assert_eq!(story, "After moves 1 to 2: X has a forced win. After move 3: even. ");
    let said = "Move 3: from here on, no forced win was found for X.";
    assert_eq!(page.reloaded().review().findings(MARKS), [(2, said.into())]);
    assert_eq!(page.review().findings.job(), None);
}

#[test]
fn no_move_decided_a_drawn_game() {
    let mut page = Page::open("moves=b2b1a2c2b3c3c1a3a1&board=3x3");
    page.send(play::Message::Review);
    page.wait_until_idle();
    assert!(!page.review().findings(MARKS).is_empty());
    for count in 0..=9 {
        page.send(review::Message::GoTo(count));
        assert!(!page.status().contains("decided"));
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
