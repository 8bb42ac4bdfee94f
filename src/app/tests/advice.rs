use super::page::*;
use crate::app::{Effect, Focus, Message, Mode, Notice, OwnMessage, ReviewMessage};
use crate::engine::Level;
use crate::rules::Mark;
use crate::series::{Event, Overlay, Player};

const LOST_AT_A3: &str = "moves=a1b2c3a3c1b1c2&board=3x3";

#[test]
fn a_hint_stands_until_the_position_changes() {
    let mut page = Page::open("moves=a3b2b3&board=3x3");
    page.send(OwnMessage::Hint);
    assert_eq!(page.help(), "Looking for a good move…");
    page.wait();
    page.send(OwnMessage::Hint);
    assert_eq!((page.help(), page.running.len()), ("c3 blocks the top row.".into(), 0));
    page.play("c3");
    assert_eq!(page.help(), "");
}

#[test]
fn a_hint_goes_when_a_draw_is_called() {
    let mut page = Page::open(DEAD);
    page.send(OwnMessage::Hint);
    page.wait();
    assert!(page.model.analysis.hint.result().is_some());
    page.send(Message::CallDraw);
    assert!(page.model.analysis.hint.result().is_none());
}

#[test]
fn a_hint_is_only_for_a_persons_turn() {
    let mut page = Page::open("moves=a1&o=easy&board=3x3");
    assert!(!page.model.allows(&OwnMessage::Hint.into()));
    page.wait();
    assert!(page.model.allows(&OwnMessage::Hint.into()));
}

#[test]
fn failed_advice_is_reported_until_it_is_no_longer_wanted() {
    let outcomes = |overlay| Message::from(Event::OverlayChosen(overlay));
    for (ask, leave) in [
        (OwnMessage::Hint.into(), Event::NewGame.into()),
        (OwnMessage::Hint.into(), OwnMessage::Hint.into()),
        (outcomes(Overlay::Outcomes), outcomes(Overlay::Nothing)),
        (Message::OpenReview, Message::Escape),
    ] {
        let mut page = Page::open("moves=a1&board=3x3");
        page.send(ask);
        page.fail_the_engine();
        assert_eq!((page.notices(), page.running.len()), (&[Notice::NoAdvice][..], 0));
        let mut dismissed = page.clone();
        dismissed.send(Message::Dismiss(Notice::NoAdvice));
        page.send(leave);
        assert_eq!((page.notices(), dismissed.notices()), (&[][..], &[][..]));
    }
}

#[test]
fn a_review_is_of_the_game_on_the_board_once_a_person_has_moved_in_it() {
    let reviewed = |page: &Page| {
        let mut page = page.clone();
        page.send(Message::OpenReview);
        (page.model.review_view().title, page.moves())
    };
    let mut page = Page::open(FRIENDS);
    assert!(!page.model.allows(&Message::OpenReview));
    page.play(X_WINS);
    page.send(Event::NewGame);
    assert_eq!(reviewed(&page), ("Review of the previous game", "a1b1a2b2a3".into()));
    page.play("b2 c3");
    assert_eq!(reviewed(&page), ("Review of this game", "b2c3".into()));
}

#[test]
fn a_review_shows_its_own_players_and_turn() {
    let mut page = Page::open(FRIENDS);
    page.play(X_WINS);
    page.send(Event::NewGame);
    page.send(Event::PlayerChosen(Mark::X, Player::Computer(Level::Easy)));
    page.send(Message::OpenReview);
    let turns = |page: &Page| Mark::BOTH.map(|mark| page.model.card_view(mark).is_to_move);
    assert_eq!((page.model.card_view(Mark::X).played_by, page.score()), ("Human", [1, 0]));
    assert_eq!(turns(&page), [false, false]);
    page.send(ReviewMessage::Previous);
    assert_eq!(turns(&page), [true, false]);
}

#[test]
fn a_review_steps_within_the_game() {
    let mut page = Page::open(LOST_AT_A3);
    assert_eq!(page.send(Message::OpenReview), [Effect::Focus(Focus::ReviewSteps)]);
    for (step, is_allowed, count) in [
        (ReviewMessage::Next, false, 7),
        (ReviewMessage::PlayFromHere, false, 7),
        (ReviewMessage::Previous, true, 6),
        (ReviewMessage::First, true, 0),
        (ReviewMessage::Previous, false, 0),
        (ReviewMessage::Next, true, 1),
        (ReviewMessage::Last, true, 7),
        (ReviewMessage::GoTo(99), true, 7),
    ] {
        assert_eq!(page.model.allows(&step.into()), is_allowed, "{step:?}");
        page.send(step);
        assert_eq!(page.count(), count, "{step:?}");
    }
    assert_eq!(page.status(), "Move 7 of 7: X plays c2 and wins");
    assert_eq!(page.send(ReviewMessage::Close), [Effect::Focus(Focus::ReviewButton)]);
}

#[test]
fn a_review_finds_the_losing_move_and_play_goes_on_from_before_it() {
    let mut page = Page::open(LOST_AT_A3);
    page.send(Message::OpenReview);
    page.wait();
    assert_eq!(page.model.review_view().progress, "Checked 1 of 7 moves…");
    page.wait_until_idle();
    let [(index, ref text)] = page.model.review_view().findings[..] else { panic!() };
    assert!(text.starts_with("Move 4: O’s a3 lost a drawn game."), "{text}");
    page.send(ReviewMessage::GoTo(index));
    let drawings = page.model.board_view().drawings;
    assert!(drawings.iter().any(|(class, path)| *class == "ring blamed" && path.is_some()));
    page.send(ReviewMessage::PlayFromHere);
    page.play("b1");
    assert_eq!((&page.model.mode, page.moves()), (&Mode::Playing, "a1b2c3b1".into()));
}

#[test]
fn only_a_link_that_opens_ends_a_review() {
    let mut page = Page::open(LOST_AT_A3);
    page.send(Message::OpenReview);
    page.follow("board=99x99");
    assert_ne!(page.model.mode, Mode::Playing);
    page.follow("moves=c3&board=4x4");
    assert_eq!((&page.model.mode, page.moves()), (&Mode::Playing, "c3".into()));
}
