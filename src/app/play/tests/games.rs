use crate::app::play;
use crate::app::screen::Tone;
use crate::app::storage::Rows;
use crate::app::tests::page::*;
use crate::engine::Level;
use crate::rules::{Mark, Shape};
use crate::series::{Event, Overlay, Player};

const TWO_COMPUTERS: &str = "x=medium&o=medium&board=15x15";

#[test]
fn a_move_is_saved_and_gets_a_reply_only_after_the_wait() {
    for (level, jobs) in [("easy", 1), ("expert", 2)] {
        let mut page = Page::open(&format!("o={level}&board=3x3"));
        page.play("b2");
        assert_eq!(Page::tab(page.disk()).moves(), "b2");
        page.play("a1");
        assert_eq!(
            (page.running.len(), page.model.status().announcement),
            (jobs, "X played b2. ".into())
        );
        for (ticket, job) in page.running.clone().into_iter().rev() {
            assert_eq!(
                (page.count(), page.status()),
                (1, format!("{} is thinking…", page.name(Mark::O)))
            );
            page.send(Message::Replied(ticket, reply_to(&job)));
        }
        assert_eq!((page.count(), page.status()), (2, "Your turn".into()));
        assert_eq!(page.running, []);
    }
}

#[test]
fn nothing_moves_after_undo_so_the_newer_game_can_be_redone() {
    let mut page = Page::open("moves=j10k11&o=expert&board=19x19");
    page.play("k9");
    page.send(Event::Restart);
    page.play("c3");
    page.wait();
    let newer = page.moves();
    page.send(Event::Undo);
    page.send(Event::Undo);
    page.wait_until_idle();
    assert_eq!((page.moves(), page.status()), ("j10k11k9".into(), "Expert is waiting".into()));

    let mut resumed = page.clone();
    resumed.press("Continue");
    resumed.wait();
    assert_eq!(resumed.count(), 4);

    page.send(Event::Redo);
    page.send(Event::Redo);
    assert_eq!(page.moves(), newer);
}

#[test]
fn a_result_that_redo_brings_back_stays() {
    let mut page = Page::open(FRIENDS);
    page.play(X_WINS);
    page.send(Event::Undo);
    page.send(Event::Redo);
    page.wait_until_idle();
    assert_eq!((page.count(), page.help()), (5, "".into()));
}

#[test]
fn a_persons_move_after_undo_gets_its_reply() {
    let mut page = Page::open("moves=a1b2&o=easy&board=3x3");
    page.send(Event::Undo);
    page.play("c3");
    page.wait();
    assert_eq!(page.count(), 2);
}

#[test]
fn between_two_computers_undo_and_redo_go_one_move_and_wait() {
    let mut page = Page::open(TWO_COMPUTERS);
    (0..5).for_each(|_| page.wait());
    for (event, count) in [(Event::Undo, 4), (Event::Undo, 3), (Event::Redo, 4), (Event::Redo, 5)] {
        page.send(event);
        page.wait_until_idle();
        assert_eq!(page.count(), count);
    }
    page.press("Continue");
    page.wait();
    assert_eq!(page.count(), 6);
}

#[test]
fn two_computers_wait_behind_a_review_of_their_game() {
    let mut page = Page::open(TWO_COMPUTERS);
    (0..3).for_each(|_| page.wait());
    let series = page.series().clone();
    page.send(play::Message::Review);
    page.wait_until_idle();
    assert_eq!((page.series(), page.model.game()), (&series, series.game()));
    page.send(Navigation::Escape);
    page.wait();
    assert_eq!(page.count(), 4);
}

#[test]
fn the_pause_waits_behind_a_sheet_and_in_a_hidden_tab() {
    for (away, back) in [
        (Navigation::OpenSheet(Sheet::Share).into(), Navigation::CloseSheet.into()),
        (Message::VisibilityChanged(false), Message::VisibilityChanged(true)),
    ] {
        let mut page = Page::open(FRIENDS);
        page.play(X_WINS);
        assert_eq!(page.model.status().tone, Tone::Pausing(3_000));
        page.send(away);
        page.wait_until_idle();
        assert_eq!((page.count(), page.model.status().tone), (5, Tone::Result));
        page.send(back);
        page.wait();
        assert_eq!((page.count(), page.score()), (0, [1, 0]));
    }
}

#[test]
fn a_result_keeps_its_names() {
    let mut page = Page::open("moves=a1b1a2b2c3&o=medium&board=3x3");
    page.wait();
    page.send(Event::PlayerChosen(Mark::O, Player::Human));
    page.send(Message::Renamed(Mark::O, "Bob".into()));
    assert_eq!(page.status(), "Medium wins!");

    page.follow(FRIENDS);
    page.send(Message::Renamed(Mark::X, "Ann".into()));
    page.play(X_WINS);
    page.send(Message::Renamed(Mark::X, "Eve".into()));
    page.send(Event::Undo);
    page.send(Event::Redo);
    assert_eq!(page.status(), "Ann wins!");

    page.follow("moves=c1b1c2b2c3&o=easy&board=3x3");
    assert_eq!(page.status(), "X wins!");
}

#[test]
fn a_level_does_not_move_while_the_arrow_keys_pass_over_it() {
    let mut page = Page::open(FRIENDS);
    page.send(play::Message::BrowsingPlayers(true));
    page.send(Event::PlayerChosen(Mark::X, Player::Computer(Level::Easy)));
    page.wait_until_idle();
    assert_eq!(page.count(), 0);
    page.send(play::Message::BrowsingPlayers(false));
    page.wait();
    assert_eq!(page.count(), 1);
}

#[test]
fn the_engines_alert_goes_when_it_answers_or_is_not_needed() {
    let mut failed = Page::open("moves=a1&o=expert&board=3x3");
    failed.fail_the_engine();
    failed.wait();
    assert_eq!((failed.count(), failed.notices()), (2, &[Notice::WeakerMove][..]));

    let mut page = failed.clone();
    page.play("c3");
    page.wait();
    assert_eq!(page.notices(), []);
    for player in [Player::Human, Player::Computer(Level::Easy)] {
        let mut page = failed.clone();
        page.send(Event::PlayerChosen(Mark::O, player));
        assert_eq!(page.notices(), []);
    }
}

#[test]
fn a_bad_links_alert_outlasts_the_computers_move_but_not_the_players() {
    let mut page = Page::open("moves=a1&o=easy&board=9x9");
    assert_eq!(page.follow("top"), []);
    assert_eq!(page.follow("moves=b2b2&board=3x3"), [Effect::SetAddress(String::new())]);
    page.follow("moves=z9&board=3x3");
    page.wait();
    let [notice] = page.notices() else { panic!("{:?}", page.notices()) };
    assert!(notice.text().contains("move 1, z9, is not on the board"));
    let cell = page.game().board().free_cells().next().unwrap();
    for message in [
        board::Message::Chosen(cell).into(),
        Event::NewGame.into(),
        Message::LinkOpened(FRIENDS.into()),
    ] {
        let mut page = page.clone();
        page.send(message);
        assert_eq!(page.notices(), []);
    }
}

#[test]
fn a_long_names_alert_goes_with_the_next_change() {
    let mut page = Page::open(FRIENDS);
    page.send(Message::Notify(Notice::LongName));
    page.send(board::Message::Focused(page.cell("a1")));
    assert_eq!(page.notices(), [Notice::LongName]);
    page.send(Message::Renamed(Mark::X, "Al".into()));
    assert_eq!(page.notices(), []);
}

#[test]
fn another_tab_gets_a_head_start() {
    let disk = Disk::default();
    let (mut first, mut page) = (Page::tab(&disk), Page::tab(&disk));
    first.follow("moves=a1&o=easy&board=3x3");
    assert_eq!(page.catch_up(), [Effect::HoldToolbar]);
    assert!(matches!(page.running[..], [(_, Job::Wait(2_000))]));
    page.wait();
    assert_eq!(page.count(), 1);
    page.wait();
    assert_eq!(page.count(), 2);
}

#[test]
fn undo_and_redo_are_dimmed_when_they_would_do_nothing() {
    let allowed = |page: &Page| [Event::Undo, Event::Redo].map(|event| page.allows(event));
    let mut page = Page::open("");
    assert_eq!(allowed(&page), [false, false]);
    page.play("b2");
    assert_eq!(allowed(&page), [true, false]);
    page.send(Event::Undo);
    assert_eq!(allowed(&page), [false, true]);
}

#[test]
fn a_legend_takes_the_place_of_the_aside() {
    let mut page = Page::open("o=expert&board=3x3");
    assert_eq!(page.help(), "Expert plays perfectly on this board.");
    page.send(Event::OverlayChosen(Overlay::Priorities));
    assert_eq!(page.help(), "Classic’s ratings: it plays the highest.");
}

#[test]
fn a_persons_name_is_not_put_on_the_computer() {
    let mut page = Page::open(FRIENDS);
    page.send(Message::Renamed(Mark::O, "Bob".into()));
    page.send(Event::PlayerChosen(Mark::O, Player::Auto));
    assert_eq!(page.name(Mark::O), "Puppy");
    page.send(Message::Renamed(Mark::O, "Hal".into()));
    page.play("b2");
    page.send(Event::PlayerChosen(Mark::O, Player::Human));
    assert_eq!(page.name(Mark::O), "Bob");
}

#[test]
fn a_name_that_was_typed_for_a_person_stays_when_they_sit_down() {
    for seat_a_person in [
        Message::from(Event::PlayerChosen(Mark::O, Player::Human)),
        play::Message::TwoPlayersSet(true).into(),
    ] {
        let mut page = Page::open("");
        for name in ["Ann", "Bea"] {
            page.send(Message::Renamed(Mark::O, name.into()));
            page.send(seat_a_person.clone());
            assert_eq!(page.name(Mark::O), name);
            page.send(Event::PlayerChosen(Mark::O, Player::Auto));
            assert_eq!(page.name(Mark::O), "Puppy");
        }
    }
}

#[test]
fn a_result_names_and_scores_for_those_who_are_seated_when_it_ends() {
    let mut page = Page::open("");
    page.send(Event::PlayerChosen(Mark::X, Player::named("easy").unwrap()));
    page.play_both("a1 b1 a2 b2");
    page.send(Event::PlayerChosen(Mark::X, Player::Human));
    let mut page = page.reloaded();
    page.play("a3");
    assert_eq!((page.status(), page.score()), ("You win!".into(), [1, 0]));
    assert_eq!(
        page.model.card(Mark::O).unwrap().side.rank,
        Some(6),
        "a side that is taken over is practice"
    );
}

#[test]
fn a_score_belongs_to_one_board_and_one_pairing_and_restart_clears_only_that_one() {
    let mut page = Page::open("");
    page.play_both("a1 b1 a2 b2 c3 b3");
    page.send(Navigation::Chosen(Choice::Board(Shape::GOMOKU)));
    assert_eq!(page.score(), [0, 0]);
    page.send(Navigation::Chosen(Choice::Board(Shape::TIC_TAC_TOE)));
    page.send(play::Message::TwoPlayersSet(true));
    page.send(Event::Restart);
    page.play(X_WINS);
    page.send(Event::NewGame);
    page.send(Event::Restart);
    assert_eq!(page.score(), [0, 0]);
    page.send(Event::Undo);
    assert_eq!(page.score(), [1, 0]);
    page.send(Event::Redo);
    page.send(play::Message::TwoPlayersSet(false));
    assert_eq!(page.score(), [0, 1]);
}

#[test]
fn undo_on_an_embedded_lesson_stops_at_the_lesson() {
    let mut page = Page::tab(&Disk::default());
    page.send(Message::Embedded);
    page.follow("moves=a1b2&o=easy&embed=1&board=4x4");
    page.play_both("c3 d4");
    (0..5).for_each(|_| drop(page.send(Event::Undo)));
    assert_eq!(
        (page.moves(), page.allows(Event::Undo), page.offers()),
        ("a1b2".into(), false, vec![])
    );
    assert_eq!(page.disk().rows(Rows::Games), [""; 0]);
}

#[test]
fn someone_who_takes_over_early_has_played_the_game() {
    let mut page = Page::open("moves=a1b1&o=easy&board=3x3");
    page.send(Event::PlayerChosen(Mark::O, Player::Human));
    page.play("a2 b2 a3");
    assert_eq!((page.status(), page.score()), ("Player X wins!".into(), [1, 0]));
}

#[test]
fn review_shows_the_game_before_until_a_person_moves() {
    let mut page = Page::open("");
    assert!(!page.allows(play::Message::Review));
    page.play_both(X_WINS);
    page.send(Event::NewGame);
    for (next, reviewed) in [("b2", 5), ("a1", 2)] {
        page.play_both(next);
        page.send(play::Message::Review);
        assert_eq!(page.review().played.game.moves().len(), reviewed);
        page.send(review::Message::Close);
    }
}

#[test]
fn a_tap_that_came_before_the_program_is_answered_at_once() {
    let mut page = Page::open("");
    page.send(play::Message::TappedEarly(page.cell("c1")));
    assert!(page.count() == 2 && page.moves().starts_with("c1"), "{}", page.moves());
    assert_eq!(page.reloaded().moves(), page.moves());
}
