use super::*;
use crate::rules::{Mark, Shape};
use crate::series::Event;

const WON: &str = "a1b1a2b2a3";

fn send(page: &mut Page, events: &[Event]) {
    events.iter().for_each(|event| drop(page.send(event.clone())));
}

#[test]
fn a_game_that_undo_went_back_through_is_not_lost_to_new_game() {
    let mut page = Page::open(FRIENDS);
    page.play(X_WINS);
    page.wait();
    page.now += 1;
    page.play("c3 c2");
    send(&mut page, &[Event::Undo, Event::Undo, Event::Undo, Event::NewGame]);
    assert_eq!(page.kept(), ["c3c2", WON]);
}

#[test]
fn only_games_in_which_a_person_moved_are_kept() {
    let mut page = Page::open("moves=a1b1a2b2&x=easy&o=easy&board=3x3");
    (0..20).for_each(|_| page.wait());
    page.follow("moves=b2&board=3x3");
    page.follow("first=o&o=easy&board=3x3");
    page.wait();
    page.send(Event::Restart);
    assert_eq!(page.kept(), [""; 0]);
}

#[test]
fn a_game_is_one_entry_with_one_result_however_it_is_undone() {
    let mut page = Page::open("");
    page.play_both("a1 b2 c3 a3 c1 b1 a2 b3");
    assert_eq!((page.status(), page.kept().len()), ("Puppy wins!".into(), 1));
    send(&mut page, &[Event::Undo, Event::Undo]);
    assert_eq!(page.kept(), ["a1b2c3a3c1b1a2b3"], "moves that are only undone stay");
    page.play_both("c1 b1 b3 c2 a2");
    assert_eq!(open_the_list(&mut page).len(), 1);
    assert_eq!(page.model.statistics()[0].results(), "Won 0 · Drawn 1 · Lost 0");
}

#[test]
fn a_game_that_is_continued_keeps_its_own_players() {
    for is_from_the_list in [true, false] {
        let mut page = Page::open(FRIENDS);
        page.play("a1 b1");
        page.send(Message::Renamed(Mark::X, "Ann".into()));
        page.send(Navigation::Chosen(Choice::Board(Shape::GOMOKU)));
        page.send(Message::Renamed(Mark::X, "Eve".into()));
        page.send(play::Message::TwoPlayersSet(false));
        let key = open_the_list(&mut page)[0];
        match is_from_the_list {
            true => page.send(my_games::Message::Open(key)),
            false => page.send(Navigation::Chosen(Choice::Board(Shape::TIC_TAC_TOE))),
        };
        page.play("a2 b2 a3");
        assert_eq!((page.status(), page.name(Mark::O)), ("Ann wins!".into(), "Player O".into()));
        page.send(Event::NewGame);
        assert_eq!(page.name(Mark::X), "Eve");
    }
}

#[test]
fn a_game_that_is_continued_stays_one_entry_and_puts_the_one_on_the_board_aside() {
    let mut page = Page::open(FRIENDS);
    page.play("a1 b1");
    page.send(Event::NewGame);
    page.now += 1;
    page.play("c3");
    let key = open_the_list(&mut page)[1];
    page.send(my_games::Message::Open(key));
    assert_eq!(
        (page.moves(), page.model.sheet, page.offers()),
        ("a1b1".into(), None, vec!["Back to my game"])
    );
    page.now += 60;
    page.play("a2 b2 a3");
    assert_eq!((page.kept(), page.score()), (vec![WON.into(), "c3".into()], [1, 0]));
}

#[test]
fn a_row_says_who_played_and_a_finished_game_opens_in_a_review() {
    let mut page = Page::open("o=classic&board=3x3");
    page.send(Message::Renamed(Mark::X, "Ann".into()));
    page.play_both("a1 b1 a2 b2");
    page.play("a3");
    page.send(Message::Renamed(Mark::X, "Eve".into()));
    page.send(Navigation::Chosen(Choice::Board(Shape::GOMOKU)));
    let (series, key) = (page.series().clone(), open_the_list(&mut page)[0]);
    let row = page.model.my_games.row(key, board::PieceSet::Stones).unwrap();
    assert_eq!(row.details, "Tic-tac-toe · \u{2068}Ann\u{2069} – Classic");
    assert_eq!((row.result.to_string(), row.date), ("You beat Classic".into(), Some(page.now)));
    page.send(my_games::Message::Open(key));
    assert_eq!(
        (page.place(), page.moves(), page.heading()),
        (PlaceKind::Review, WON.into(), "Ann against Classic · Ann won".into())
    );
    page.send(review::Message::Close);
    assert_eq!(*page.series(), series);
}

#[test]
fn a_deleted_game_is_gone_from_everywhere_and_the_way_back_outlasts_the_sheet() {
    for leaves_the_board in [false, true] {
        let mut page = Page::open(FRIENDS);
        page.play("a1 b1");
        leaves_the_board.then(|| page.send(Navigation::Chosen(Choice::Board(Shape::GOMOKU))));
        let keys = open_the_list(&mut page);
        page.send(my_games::Message::Delete(keys[0]));
        page.send(Navigation::Chosen(Choice::Board(Shape::TIC_TAC_TOE)));
        for event in [Event::Undo, Event::Undo, Event::Redo, Event::Redo] {
            page.send(event);
            assert_eq!((page.count(), page.kept()), (0, vec![]));
        }
        open_the_list(&mut page);
        page.send(my_games::Message::UndoDelete);
        assert_eq!(open_the_list(&mut page.reloaded()), keys);
    }
}

#[test]
fn a_matchs_games_are_kept_from_their_first_move() {
    let mut page = Page::open(FRIENDS);
    page.send(Navigation::MatchIdMade(ID.into()));
    page.play("b2 b2");
    assert_eq!(page.kept(), ["b2"]);
    page.send(Navigation::Leave);
    let key = open_the_list(&mut page)[0];
    page.send(my_games::Message::Open(key));
    assert_eq!((page.place(), page.moves()), (PlaceKind::Match, "b2".into()));
    page.resign();
    let [key] = open_the_list(&mut page)[..] else { panic!() };
    assert_eq!(
        page.model.my_games.row(key, board::PieceSet::Stones).unwrap().result.before,
        "You lost to Friend"
    );
}

#[test]
fn the_record_counts_the_players_own_results_and_follows_autos_rank() {
    let mut page = Page::open("");
    for moves in [X_WINS, X_WINS, "b2 a1 a2 c2 b1 b3 a3 c1 c3", "c3 c2"] {
        page.play_both(moves);
        page.now += 1;
        page.send(Event::NewGame);
    }
    page.follow(FRIENDS);
    page.play(X_WINS);
    assert_eq!(open_the_list(&mut page).len(), 5);
    let [record] = &page.model.statistics()[..] else { panic!() };
    assert_eq!(
        (record.name(), record.results()),
        ("Tic-tac-toe".into(), "Won 1 · Drawn 1 · Lost 1".into())
    );
    assert_eq!(
        record.graph().unwrap(),
        ("M0 90L333 50L666 80L1000 80".into(), "🐶\u{a0}Puppy → 🐧\u{a0}Penguin".into())
    );
}

#[test]
fn closing_a_review_returns_to_the_list_as_it_was_narrowed_and_at_the_same_row() {
    let mut page = Page::open("board=15x15");
    page.play("h8");
    page.follow(FRIENDS);
    for _ in 0..30 {
        page.now += 1;
        page.play(X_WINS);
        page.send(Event::NewGame);
    }
    assert_eq!(open_the_list(&mut page).len(), 31);
    page.send(my_games::Message::BoardChosen(Some(Shape::TIC_TAC_TOE)));
    let key = page.model.my_games.games().nth(14).unwrap().key;
    for close in
        [Message::from(review::Message::Close), Navigation::Back.into(), Navigation::Escape.into()]
    {
        page.send(my_games::Message::Open(key));
        assert_eq!(page.send(close).last(), Some(&Effect::Focus(Focus::ReturnRow)));
        let list = &page.model.my_games;
        assert_eq!(
            (page.model.sheet, list.games().count(), list.index_of_return_row()),
            (Some(Sheet::MyGames), 30, Some(14))
        );
    }
}

#[test]
fn a_damaged_game_stays_in_the_library_and_the_rest_open() {
    let mut page = Page::open(FRIENDS);
    for moves in ["a1", "b2 c3", "c1"] {
        page.now += 1;
        page.play(moves);
        page.send(Event::NewGame);
    }
    // The first of these is still a legal game.
    for (from, to) in [("b2c3", "b2c2"), ("moves=b2c3", "\u{0}"), ("moves=b2c3", "moves=b2\nc3")] {
        let mut page = page.clone();
        page.disk().edit_rows(Rows::Games, |row| row.replace(from, to));
        open_the_list(&mut page);
        assert_eq!(
            (page.listed(), page.disk().rows(Rows::Games).len()),
            (vec!["c1".into(), "a1".into()], 3)
        );
        assert!(page.alert_in_sheet().unwrap().contains("set aside"));
        assert!(carry(&mut page, &mut Page::open("")).starts_with("Added games: 2,"));
    }
}

#[test]
fn a_list_that_cannot_be_read_does_not_pass_for_an_empty_one() {
    let mut page = Page::open(FRIENDS);
    page.disk().set_database(Database::Blocked);
    open_the_list(&mut page);
    assert_eq!(
        (page.alert_in_sheet(), page.model.my_games.remark()),
        (Some(Notice::GamesNotRead.text()), "")
    );
}
