use super::*;
use crate::app::my_games::{ArchivedGame, MAX_GAMES, Statistics};
use crate::app::screen::PlayedGame;
use crate::app::storage::Storage;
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
fn another_ending_is_another_entry_and_the_same_one_is_not() {
    let mut page = Page::open(FRIENDS);
    page.play(X_WINS);
    for last_moves in ["a3", "c3 b3", "c3 b3"] {
        page.send(Event::Undo);
        (page.count() > 4).then(|| page.send(Event::Undo));
        page.play(last_moves);
    }
    send(&mut page, &[Event::Undo, Event::NewGame]);
    assert_eq!(page.kept(), ["a1b1a2b2c3b3", WON]);
}

#[test]
fn a_move_is_not_taken_for_the_beginning_of_another() {
    let mut page = Page::open("board=15x15");
    page.play("a1");
    send(&mut page, &[Event::NewGame, Event::Undo, Event::Undo]);
    page.play("a10");
    page.send(Event::NewGame);
    assert_eq!(page.kept(), ["a10", "a1"]);
}

#[test]
fn a_game_that_is_continued_stays_one_entry_and_puts_the_one_on_the_board_aside() {
    let mut page = Page::open(FRIENDS);
    page.play("a1 b1");
    page.send(Event::NewGame);
    page.play("c3");
    let key = open_the_list(&mut page)[0];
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
    assert_eq!(
        (row.game, row.players),
        ("Tic-tac-toe".into(), "\u{2068}Ann\u{2069} – Classic".into())
    );
    assert_eq!(
        (row.result.name, row.result.after, row.date),
        ("Ann".into(), " wins!".into(), Some(page.now))
    );
    page.send(my_games::Message::Open(key));
    assert_eq!(
        (page.place(), page.moves(), page.name(Mark::X)),
        (PlaceKind::Review, WON.into(), "Ann".into())
    );
    page.send(review::Message::Close);
    assert_eq!(*page.series(), series);
}

#[test]
fn a_deleted_game_stays_deleted_unless_it_is_brought_back() {
    let mut page = Page::open(FRIENDS);
    page.play(X_WINS);
    let keys = open_the_list(&mut page);
    page.send(my_games::Message::Delete(keys[0]));
    let mut regretful = page.clone();
    regretful.send(my_games::Message::UndoDelete);
    assert_eq!(open_the_list(&mut regretful.reloaded()), keys);
    page.send(Navigation::CloseSheet);
    page.wait();
    send(&mut page, &[Event::Undo, Event::Redo]);
    assert_eq!((page.count(), page.kept()), (0, vec![]));
}

#[test]
fn a_matchs_games_are_kept_when_they_end_or_are_left() {
    let mut page = Page::open(FRIENDS);
    page.send(Navigation::MatchIdMade(ID.into()));
    page.play("b2 b2");
    page.send(Navigation::Leave);
    let key = open_the_list(&mut page)[0];
    page.send(my_games::Message::Open(key));
    assert_eq!((page.place(), page.moves()), (PlaceKind::Match, "b2".into()));
    page.resign();
    let [key] = open_the_list(&mut page)[..] else { panic!() };
    assert_eq!(
        page.model.my_games.row(key, board::PieceSet::Stones).unwrap().result.before,
        "Friend wins!"
    );
}

#[test]
fn the_record_counts_the_players_own_results_and_follows_autos_rank() {
    let mut page = Page::open("");
    for moves in [X_WINS, X_WINS, "b2 a1 a2 c2 b1 b3 a3 c1 c3", "c3 c2"] {
        page.play_both(moves);
        page.send(Event::NewGame);
    }
    page.follow(FRIENDS);
    page.play(X_WINS);
    assert_eq!(open_the_list(&mut page).len(), 5);
    let [record] =
        &Statistics::all(page.model.my_games.entries(), |it| page.model.play.rank_on(it))[..]
    else {
        panic!()
    };
    assert_eq!(
        (record.name(), record.results()),
        ("Tic-tac-toe".into(), "Won 1 · Drawn 1 · Lost 1".into())
    );
    assert_eq!(
        record.graph().unwrap(),
        ("M0 90L333 50L666 80L1000 80".into(), "Rank 6 → 7".into())
    );
}

#[test]
fn past_the_limit_the_oldest_finished_game_goes_and_the_list_says_so() {
    let mut page = Page::open(FRIENDS);
    page.play("c3");
    page.send(Event::NewGame);
    page.play("c1 b1 c2 b2 c3");
    open_the_list(&mut page);
    assert_eq!(page.model.my_games.remark(), "");
    let finished = page.model.my_games.entries()[0].played.clone();
    let like_it = |id| {
        ArchivedGame::new(
            PlayedGame { id, moves: WON.into(), ..finished.clone() },
            Some(page.now + id),
        )
    };
    let more: Vec<_> = (1..MAX_GAMES as u64).map(like_it).collect();
    page.model.my_games.keep(more);
    page.send(my_games::Message::Refresh);
    let kept = page.kept();
    assert_eq!((kept.len(), &kept[MAX_GAMES - 2..]), (MAX_GAMES, &[WON.into(), "c3".into()][..]));
    assert!(page.model.my_games.remark().contains("1,000"));
}

#[test]
fn one_damaged_game_is_set_aside_and_the_rest_open() {
    let mut page = Page::open(FRIENDS);
    for moves in ["a1", "b2 c3", "c1"] {
        page.play(moves);
        page.send(Event::NewGame);
    }
    // The first of these is still a legal game.
    for (from, to) in [("b2c3", "b2c2"), ("moves=b2c3", "\u{0}"), ("moves=b2c3", "moves=b2\nc3")] {
        let mut page = page.clone();
        page.disk().put(GAMES, &page.disk().get(GAMES).unwrap().replace(from, to));
        assert_eq!(
            (open_the_list(&mut page).len(), page.kept()),
            (2, vec!["c1".into(), "a1".into()])
        );
        assert!(page.alert_in_sheet().unwrap().contains("set aside"));
        assert!(page.disk().get(GAMES).unwrap().contains(to.lines().next().unwrap()));
        let mut again = page.reloaded();
        assert_eq!((open_the_list(&mut again).len(), again.alert_in_sheet()), (2, None));
    }
}

#[test]
fn a_later_releases_list_is_left_alone() {
    let mut page = Page::open(FRIENDS);
    page.disk().put(GAMES, "version 4\n");
    page.play(X_WINS);
    assert_eq!(
        (page.notices(), page.disk().get(GAMES)),
        (&[Notice::NewerTab][..], Some("version 4\n".into()))
    );
}
