//! Taking the lessons, on the page.

use crate::app::exercise::Idea;
use crate::app::lesson::lessons;
use crate::app::tests::page::*;
use crate::rules::Rule;

const LOST_GOMOKU: &str = "a1 h8 a3 h9 a5 h10 a7 h11 a9 h12";

fn send(page: &mut Page, message: impl Into<Message>) {
    page.send(message);
    page.wait_until_idle();
}

fn open(id: &str) -> Page {
    let mut page = Page::open("moves=b2a1&board=3x3");
    send(&mut page, Message::LinkOpened(format!("#lesson={id}")));
    page
}

fn play(page: &mut Page, moves: &str) {
    for name in moves.split(' ') {
        page.play(name);
        page.wait_until_idle();
    }
}

/// Solves the task on the board by its hints.
fn solve(page: &mut Page) {
    while page.status() != "Solved!" {
        (0..2).for_each(|_| send(page, lesson::Message::Attempt(exercise::Message::Hint)));
        let cell = page.model.screen().scene().suggested.unwrap();
        send(page, board::Message::Chosen(cell));
        assert_eq!(page.offers(), [""; 0], "{}", page.model.bookmark());
    }
}

fn finish(page: &mut Page) {
    solve(page);
    while page.allows(lesson::Message::NextTask) {
        send(page, lesson::Message::NextTask);
        assert_eq!(page.model.screen().scene().suggested, None);
        solve(page);
    }
}

#[test]
fn every_lesson_can_be_finished_in_turn_and_leads_to_its_practice() {
    let mut page = open("line");
    for idea in lessons() {
        assert_eq!(
            (page.model.heading().title, page.tools().as_str()),
            (idea.name(), "Hint, Show me")
        );
        assert!(
            page.model.screen().scene().suggested.is_some() && !page.model.course.has_done(idea)
        );
        finish(&mut page);
        assert!(page.reloaded().model.course.has_done(idea));
        let mut practice = page.clone();
        send(&mut practice, lesson::Message::Practise);
        match practice.model.place.puzzles() {
            Some(puzzles) => assert_eq!(puzzles.session().unwrap().puzzle.idea, idea),
            None => {
                assert_eq!(practice.game().shape().rule() == Rule::Renju, idea != Idea::FirstMoves)
            }
        }
        send(&mut page, lesson::Message::NextLesson);
    }
    assert_eq!((page.tools(), page.model.course.count()), ("Practise".into(), "14 of 14".into()));
    page.send(Navigation::Leave);
    assert_eq!(page.moves(), "b2a1");
}

#[test]
fn an_idea_is_named_after_it_is_shown_and_a_wrong_defence_is_answered() {
    let mut page = open("open-three");
    assert!(!page.help().contains("open three"));
    play(&mut page, "a1");
    assert_eq!(
        (page.status(), page.offers()),
        ("Not that way".into(), vec!["Try again", "Show why"])
    );
    page.press("Try again");
    play(&mut page, "g5");
    assert!(page.help().contains("an open three") && page.tools() == "Next*");
}

#[test]
fn a_reload_keeps_the_task_and_its_moves_and_an_export_keeps_what_is_done() {
    let mut page = open("double-three");
    solve(&mut page);
    send(&mut page, lesson::Message::NextTask);
    play(&mut page, "e5");
    let mut again = page.reloaded();
    again.wait_until_idle();
    assert_eq!((again.game(), again.status()), (page.game(), "Win in 2 moves".into()));
    finish(&mut again);
    let mut other = Page::open(FRIENDS);
    other.send(Navigation::Chosen(Choice::MyGames));
    other.send(my_games::Message::FileRead(Ok(my_games::file::write(&again.save()))));
    assert!(other.reloaded().model.course.has_done(Idea::DoubleThree));
}

#[test]
fn a_lesson_that_does_not_load_can_be_tried_again() {
    for reply in [Reply::Failed, Reply::Fetched("<html>".into())] {
        let mut page = Page::open("#lesson=fork");
        page.reply(|job| matches!(job, Job::Fetch(_)), reply);
        page.wait_until_idle();
        assert_eq!(page.status(), "That did not load");
        page.press("Try again");
        page.wait_until_idle();
        assert_eq!(page.status(), "Find the move");
    }
}

#[test]
fn a_link_opens_its_lesson_or_names_its_fault() {
    for link in [
        "#lesson=four-three",
        "#Lesson=Four-Three.",
        "?lesson=four-three",
        "#lesson%3Dfour-three try it",
    ] {
        assert_eq!(Page::open(link).model.heading().title, "The four-three", "{link}");
    }
    for id in ["threats", "frok", ""] {
        let page = Page::open(&format!("#lesson={id}"));
        assert!(
            page.place() == PlaceKind::Play
                && page.notices()[0].text().contains(&format!("“{id}”"))
        );
    }
}

#[test]
fn the_first_lost_game_of_gomoku_offers_the_lessons_and_no_later_one_does() {
    let mut page = Page::open("o=easy&board=15x15");
    page.play_both(LOST_GOMOKU);
    assert!(page.offers() == ["Lessons"] && page.help().starts_with("New to gomoku?"));
    page.clone().press("Lessons");
    let mut page = page.reloaded();
    page.follow("o=easy&board=15x15");
    page.play_both(LOST_GOMOKU);
    assert!(!page.offers().contains(&"Lessons"));
}

#[test]
fn a_slip_links_to_its_lesson_which_leads_back_to_the_review() {
    let mut page = Page::open("o=easy&board=3x3");
    page.play_both("b2 a1 c3 a3 c1 a2");
    send(&mut page, play::Message::Review);
    let moment = page.game();
    page.press("Lesson");
    page.wait_until_idle();
    assert_eq!(page.model.heading().title, "The block");
    let mut page = page.reloaded();
    send(&mut page, Navigation::Back);
    assert_eq!((page.place(), page.game()), (PlaceKind::Review, moment));
}
