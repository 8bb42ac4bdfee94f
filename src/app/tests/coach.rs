//! Show me, the review's deciding move and graph, and advice that agrees with itself.

use super::page::*;
use crate::app::{Job, Message, OwnMessage, Reply, ReviewMessage};
use crate::engine::{Advice, Judgement, Verdict};
use crate::formats::worker::Report;
use crate::rules::{Mark, Outcome};
use crate::series::{Event, Overlay};

/// O gives away the draw at move 2, X the win at move 3, and O the draw again at move 4.
const BACK_AND_FORTH: &str = "moves=b2b1b3a2c3a1a3&board=3x3";

fn hinted(link: &str) -> Page {
    let mut page = Page::open(link);
    page.send(OwnMessage::Hint);
    page.wait();
    page
}

fn is_drawn(page: &Page, class: &str) -> bool {
    page.model.board_view().drawings.iter().any(|(each, path)| *each == class && path.is_some())
}

#[test]
fn a_hint_on_a_large_board_names_and_marks_its_threats() {
    for (moves, words) in [
        ("f7e6g8o1h9o3i10", "j11 blocks the four from f7 to i10."),
        (
            "b8a8c8o1d8o3e7o5e6o10",
            "e8 makes a double threat (the four from b8 to e8 and the open three from e6 to e8), and wins in 3 moves or fewer.",
        ),
    ] {
        let page = hinted(&format!("moves={moves}&board=15x15"));
        assert_eq!((page.help(), is_drawn(&page, "threats")), (words.into(), true));
    }
}

#[test]
fn show_me_plays_a_hints_win_out_by_number_and_changes_nothing() {
    for (link, moves, winner) in [
        ("moves=b2b1&board=3x3", 5, Mark::X),
        ("moves=b2b1a1&board=3x3", 4, Mark::X),
        ("moves=b8a8c8o1d8o3e7o5e6o10&board=15x15", 5, Mark::X),
    ] {
        let mut page = hinted(link);
        let (save, count, help) = (page.model.save(), page.count(), page.help());
        assert_eq!(page.press("Show me"), []);
        assert_eq!(page.count(), count + 1);
        page.wait_until_idle();
        assert_eq!(
            (page.count(), page.model.game().outcome()),
            (count + moves, Some(Outcome::Won(winner)))
        );
        let numbers: Vec<_> =
            page.model.board_view().labels.into_iter().map(|label| label.text).collect();
        assert!(numbers.len() == moves && (1..=moves).all(|n| numbers.contains(&n.to_string())));
        for end in [Message::StopShowing, Message::Escape, Message::CellChosen(page.cell("c1"))] {
            let mut page = page.clone();
            page.send(end);
            assert_eq!(
                (page.model.save(), page.count(), page.help()),
                (save.clone(), count, help.clone())
            );
        }
        page.send(Event::NewGame);
        assert_eq!(page.count(), 0);
    }
    assert!(!hinted(FRIENDS).model.allows(&Message::ShowMe));
}

#[test]
fn a_review_opens_on_the_deciding_move_unless_the_player_has_stepped() {
    let mut page = Page::open("moves=a1b2c3a3c1b1c2&board=3x3");
    page.send(Message::OpenReview);
    let mut stepped = page.clone();
    stepped.send(ReviewMessage::Previous);
    stepped.wait_until_idle();
    page.wait_until_idle();
    assert_eq!((page.status(), page.count()), ("Move 4, a3, decided the game".into(), 3));
    assert_eq!(stepped.count(), 6);

    page.send(ReviewMessage::Close);
    page.send(Message::OpenReview);
    assert_eq!((page.count(), page.running.len()), (3, 0));
}

#[test]
fn the_graph_tells_who_stood_better_and_each_win_in_it_can_be_shown() {
    let mut page = Page::open(BACK_AND_FORTH);
    page.send(Message::OpenReview);
    assert_eq!(page.model.review_graph().story, "After moves 1 to 7: not checked yet. ");
    page.wait_until_idle();
    let graph = page.model.review_graph();
    assert_eq!(
        graph.story,
        "After move 1: even. After move 2: X has a forced win. After move 3: even. \
         After moves 4 to 7: X has a forced win. "
    );
    assert_eq!([0.0, 24.0, 26.0, 70.0].map(|across| graph.tapped(across, 70.0)), [0, 2, 3, 7]);
    for at in 1..7 {
        page.send(ReviewMessage::GoTo(at));
        let claims =
            page.model.review_graph().here.contains("forced win") || is_drawn(&page, "ring blamed");
        assert_eq!(page.model.allows(&Message::ShowMe), claims, "{at}");
        page.send(Message::ShowMe);
        page.wait_until_idle();
        assert_eq!(matches!(page.model.game().outcome(), Some(Outcome::Won(_))), claims, "{at}");
    }
}

#[test]
fn hint_and_outcomes_repeat_a_reviews_word_even_if_the_engine_has_forgotten_it() {
    let mut page = Page::open("moves=h8i9h9&board=15x15");
    let advice = |name, verdict| Advice { cell: page.cell(name), verdict, line: Vec::new() };
    let (played, better) = (advice("h9", Verdict::Loss(9)), Some(advice("a1", Verdict::Win(7))));
    page.send(Message::OpenReview);
    page.reply(
        |job| matches!(job, Job::Ask(..)),
        Reply::Engine(Report::Judged(Judgement { lead: -100, played, better })),
    );
    page.send(ReviewMessage::PlayFromHere);
    page.send(OwnMessage::Hint);
    assert_eq!((page.help(), page.running.len()), ("a1 wins in 7 moves or fewer.".into(), 0));
    page.send(Event::OverlayChosen(Overlay::Outcomes));
    page.wait();
    let (shape, cells) = (page.model.game().shape(), page.model.board_view().cells);
    assert_eq!(cells[page.cell("h9").index()].name(shape), "h9, empty, loses in 9 moves or fewer");
}
