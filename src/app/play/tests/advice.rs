use crate::app::tests::page::*;
use crate::rules::{Mark, Outcome};
use crate::series::{Event, Overlay, Player};

#[test]
fn a_hint_stands_until_the_position_changes() {
    let mut page = Page::open("moves=a3b2b3&board=3x3");
    page.send(play::Message::Hint);
    assert_eq!(page.help(), "Looking for a good move…");
    page.wait_until_idle();
    page.send(play::Message::Hint);
    assert_eq!((page.help(), page.running.len()), ("c3 blocks the top row.".into(), 0));
    page.play("c3");
    assert_eq!(page.help(), "");
}

#[test]
fn a_hint_goes_when_a_draw_is_called() {
    let mut page = Page::open(DEAD);
    page.send(play::Message::Hint);
    page.wait_until_idle();
    assert!(page.model.play.advice.hint.result().is_some());
    page.send(Event::DrawCalled);
    assert!(page.model.play.advice.hint.result().is_none());
}

#[test]
fn a_hint_is_only_for_a_person_who_is_to_move_or_soon_will_be() {
    let mut page = Page::open("moves=a1&o=easy&board=3x3");
    assert!(page.allows(play::Message::Hint));
    page.send(Event::PlayerChosen(Mark::X, Player::Auto));
    assert!(!page.allows(play::Message::Hint));
}

#[test]
fn failed_advice_is_reported_until_it_is_no_longer_wanted() {
    let outcomes = |overlay| Message::from(Event::OverlayChosen(overlay));
    for (ask, leave) in [
        (play::Message::Hint.into(), Event::NewGame.into()),
        (play::Message::Hint.into(), play::Message::Hint.into()),
        (outcomes(Overlay::Outcomes), outcomes(Overlay::Nothing)),
        (play::Message::Review.into(), Message::from(Navigation::Escape)),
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

fn hinted(link: &str) -> Page {
    let mut page = Page::open(link);
    page.send(play::Message::Hint);
    page.wait_until_idle();
    page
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
        assert_eq!(
            (page.help(), page.drawings().threats.or(page.drawings().own_threats).is_some()),
            (words.into(), true)
        );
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
        let (save, count, help) = (page.save(), page.count(), page.help());
        assert_eq!(page.press("Show me"), []);
        assert_eq!(page.count(), count + 1);
        page.wait_until_idle();
        assert_eq!(
            (page.count(), page.game().outcome()),
            (count + moves, Some(Outcome::Won(winner)))
        );
        let numbers: Vec<_> =
            page.model.board_view().labels.into_iter().map(|label| label.text).collect();
        assert!(numbers.len() == moves && (1..=moves).all(|n| numbers.contains(&n.to_string())));
        for end in [
            board::Message::StopShowing.into(),
            Navigation::Escape.into(),
            Message::from(board::Message::Chosen(page.cell("c1"))),
        ] {
            let mut page = page.clone();
            page.send(end);
            assert_eq!(
                (page.save(), page.count(), page.help()),
                (save.clone(), count, help.clone())
            );
        }
        page.send(Event::NewGame);
        assert_eq!(page.count(), 0);
    }
    assert!(!hinted(FRIENDS).allows(play::Message::ShowMe));
}

#[test]
fn hints_read_as_plain_words() {
    for (link, words) in [
        ("moves=a3b2b3&board=3x3", "c3 blocks the top row."),
        ("moves=a1b1a2b2&board=3x3", "a3 completes the left column and wins."),
        ("moves=a1b2c3a3&board=3x3", "c1 blocks the diagonal from a3 to c1, and wins in 2 moves."),
        ("moves=a1&board=3x3", "b2 keeps at least a draw. It gets in the other side’s way."),
        (
            "moves=b8o1c8o3d8o5&board=15x15",
            "e8 makes the open four from b8 to e8, and wins in 2 moves or fewer.",
        ),
    ] {
        let mut page = Page::open(link);
        page.send(play::Message::Hint);
        page.wait_until_idle();
        assert_eq!(page.help(), words);
    }
}

#[test]
fn show_me_is_paused_and_stepped_and_keeps_its_numbers() {
    let mut page = hinted("moves=b2b1&board=3x3");
    page.press("Show me");
    assert_eq!(page.offers(), ["Pause", "Step on", "Done"]);
    page.press("Pause");
    assert_eq!((page.count(), page.running.len()), (3, 0));
    for (button, count) in [("Step on", 4), ("Step on", 5), ("Step back", 4)] {
        page.press(button);
        assert_eq!((page.count(), page.running.len()), (count, 0));
    }
    page.press("Resume");
    page.wait_until_idle();
    assert_eq!(
        (page.offers(), page.model.board_view().labels.len()),
        (vec!["Step back", "Done"], 5)
    );
}

#[test]
fn threats_are_drawn_and_named_for_both_sides() {
    for (moves, words, own, theirs) in [
        ("h8a1", "No threats on the board.", false, false),
        ("a1h8a3i8o1j8", "Easy has an open three.", false, true),
        ("a1h8a2i8a3j8a4a5", "Easy has an open three.", false, true),
        ("a1f8a3h8o1i8o3k8", "Easy has an open three.", false, true),
        ("c3h8c4i8c5k8", "Easy has an open three. You have an open three.", true, true),
    ] {
        let page = Page::open(&format!("moves={moves}&o=easy&show=threats&board=15x15"));
        let drawn = (page.drawings().own_threats.is_some(), page.drawings().threats.is_some());
        assert_eq!((page.help(), drawn), (words.into(), (own, theirs)), "{moves}");
    }
}
