//! The review's deciding move and graph, and advice that agrees with itself.

use crate::app::review::Graph;
use crate::app::tests::page::*;
use crate::engine::{Advice, Judgement, Verdict};
use crate::formats::worker::Answer;
use crate::rules::Outcome;
use crate::series::{Event, Overlay};

/// O gives away the draw at move 2, X the win at move 3, and O the draw again at move 4.
const BACK_AND_FORTH: &str = "moves=b2b1b3a2c3a1a3&board=3x3";

#[test]
fn a_review_opens_on_the_deciding_move_unless_the_player_has_stepped() {
    let mut page = Page::open("moves=a1b2c3a3c1b1c2&board=3x3");
    page.send(play::Message::Review);
    let mut stepped = page.clone();
    stepped.send(review::Message::Previous);
    stepped.wait_until_idle();
    page.wait_until_idle();
    assert_eq!((page.status(), page.count()), ("Move 4, a3, decided the game".into(), 3));
    assert_eq!(stepped.count(), 6);

    page.send(review::Message::Close);
    page.send(play::Message::Review);
    assert_eq!((page.count(), page.review().findings.job()), (3, None));
}

#[test]
fn the_graph_tells_who_stood_better_and_each_win_in_it_can_be_shown() {
    let mut page = Page::open(BACK_AND_FORTH);
    page.send(play::Message::Review);
    assert_eq!(
        Graph::of(page.review(), board::MARKS).story,
        "After moves 1 to 7: not checked yet. "
    );
    page.wait_until_idle();
    let graph = Graph::of(page.review(), board::MARKS);
    assert_eq!(
        graph.story,
        "After move 1: even. After move 2: X has a forced win. After move 3: even. \
         After moves 4 to 7: X has a forced win. "
    );
    assert_eq!([0.0, 24.0, 26.0, 70.0].map(|across| graph.tapped(across, 70.0)), [0, 2, 3, 7]);
    for at in 1..7 {
        page.send(review::Message::GoTo(at));
        let claims = Graph::of(page.review(), board::MARKS).here.contains("forced win")
            || page.drawings().blamed.is_some();
        assert_eq!(page.allows(review::Message::ShowMe), claims, "{at}");
        page.send(review::Message::ShowMe);
        page.wait_until_idle();
        assert_eq!(matches!(page.game().outcome(), Some(Outcome::Won(_))), claims, "{at}");
    }
}

#[test]
fn hint_and_outcomes_repeat_a_reviews_word_even_if_the_engine_has_forgotten_it() {
    let mut page = Page::open("moves=h8i9h9&board=15x15");
    let advice = |name, verdict| Advice { cell: page.cell(name), verdict, line: Vec::new() };
    let (played, better) = (advice("h9", Verdict::Loss(9)), Some(advice("a1", Verdict::Win(7))));
    page.send(play::Message::Review);
    page.reply(
        |job| matches!(job, Job::Ask(..)),
        Reply::Engine(Answer::Judge(Judgement { lead: -100, played, better })),
    );
    page.send(review::Message::PlayFromHere);
    page.send(play::Message::Hint);
    assert_eq!((page.help(), page.running.len()), ("a1 wins in 7 moves or fewer.".into(), 0));
    page.send(Event::OverlayChosen(Overlay::Outcomes));
    page.wait();
    let (shape, cells) = (page.game().shape(), page.model.board_view().cells);
    assert_eq!(cells[page.cell("h9").index()].name(shape), "h9, empty, loses in 9 moves or fewer");
}
