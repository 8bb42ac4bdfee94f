use super::page::*;
use crate::app::storage::{Rows, Storage};
use crate::engine::Level;
use crate::rules::{Mark, Shape};
use crate::series::{Event, Overlay, Player};

const KEY_1: &str = "tictactoe:/";
const KEY_2: &str = "tictactoe:/:2";
const PLAY: &str = "tictactoe:/:4:play";
const SET_ASIDE: &str = "tictactoe:/:set-aside:1";
// Never edit these files: every later release must open them.
const VERSION_1: &str = include_str!("../../../tests/data/save-version-1.txt");
const VERSION_2: &str = include_str!("../../../tests/data/save-version-2.txt");
const VERSION_3: &str = include_str!("../../../tests/data/saved-by-1.2.txt");

fn played() -> Page {
    let mut page = Page::open(FRIENDS);
    page.send(Message::Renamed(Mark::X, "Ann Lee".into()));
    page.play(X_WINS);
    page
}

fn sorted(mut games: Vec<String>) -> Vec<String> {
    games.sort();
    games
}

fn disk_with(key: &str, text: &str) -> Disk {
    let disk = Disk::default();
    disk.put(key, text);
    disk
}

#[test]
fn a_result_and_a_hold_survive_a_reload() {
    let mut page = played();
    for event in [Event::Undo, Event::Redo] {
        page.send(event);
    }
    page.send(Message::Renamed(Mark::X, "Eve".into()));
    let page = page.reloaded();
    assert_eq!((page.status(), page.is_pausing()), ("Ann Lee wins!".into(), false));
}

#[test]
fn the_first_releases_save_is_migrated_whole() {
    let disk = Disk::default();
    // A first visit that has played nothing does not stand in its way.
    Page::tab(&disk).send(Event::NewGame);
    disk.put(KEY_1, VERSION_1);
    Page::tab(&disk);
    assert_eq!(disk.get(KEY_1), None);

    let mut page = Page::tab(&disk);
    assert_eq!((page.moves(), page.score(), page.notices()), ("h8i9".into(), [0, 2], &[][..]));
    assert_eq!(sorted(page.kept()), ["a1b1a2b2a3", "h8i9h9h10"]);
    page.send(Event::Undo);
    page.send(Event::Undo);
    assert_eq!((page.status(), page.score()), ("Zoë 100% wins!".into(), [4, 0]));
}

#[test]
fn the_first_releases_save_keeps_its_settings_and_all_that_redo_reaches() {
    let mut page = Page::tab(&disk_with(KEY_1, VERSION_1));
    let view = page.model.play_view();
    assert_eq!((page.series().auto_next(), view.overlay), (false, Overlay::LineSums));
    assert_eq!(view.players[Mark::O], Player::Computer(Level::Expert));
    assert_eq!((page.name(Mark::X), page.series().tally().draws), ("Zoë 100%".into(), 1));
    page.send(Event::Redo);
    assert_eq!(page.moves(), "h8i9h9h10");
    while page.allows(Event::Redo) {
        page.send(Event::Redo);
    }
    assert_eq!(page.game().shape().columns(), 4);
}

#[test]
fn an_old_save_that_is_cut_or_changed_is_never_taken_for_whole() {
    let is_whole = |text: &str| save::Contents::default().read(save::ALL_IN_ONE, text).is_ok();
    assert!(is_whole(VERSION_1));
    assert!(!is_whole(&VERSION_1.replace("h8i9", "h8h8")));
    assert!(!is_whole(&VERSION_1.replace("version 1", "version 0")));
    assert!((0..VERSION_1.trim_end().len()).all(|cut| !is_whole(&VERSION_1[..cut])));
}

#[test]
fn what_an_earlier_migration_left_in_the_old_keys_is_cleared_in_silence() {
    let disk = played().disk().clone();
    disk.put(KEY_1, "version 2\n");
    disk.put(KEY_2, "version 3\n");
    let page = Page::tab(&disk);
    assert_eq!((page.status(), page.notices()), ("Ann Lee wins!".into(), &[][..]));
    assert_eq!([KEY_1, KEY_2].map(|key| disk.get(key)), [None, None]);
}

#[test]
fn the_games_in_play_stop_growing() {
    let mut page = Page::open(FRIENDS);
    let sizes = [100, 200].map(|games| {
        for _ in 0..games {
            page.play(X_WINS);
            page.send(Event::NewGame);
        }
        page.disk().get(PLAY).unwrap().len()
    });
    assert!(sizes[1] * 10 <= sizes[0] * 11, "{sizes:?}");
}

#[test]
fn the_second_releases_save_is_migrated_whole_and_its_rounds_are_the_first_games() {
    let disk = disk_with(KEY_2, VERSION_2);
    let mut page = Page::tab(&disk).reloaded();
    assert_eq!((disk.get(KEY_2), page.notices()), (None, &[][..]));
    assert_eq!(
        (page.status(), page.moves(), page.score()),
        ("Bob Lee to move".into(), "a1b2".into(), [1, 1])
    );
    assert_eq!(page.model.puzzle_progress.solved, [1, 12]);

    let mut listing = Page::tab(&disk.clone());
    listing.send(Navigation::Chosen(Choice::MyGames));
    assert_eq!(sorted(listing.listed()), ["a1b1a2b2", "a1b1a2b2a3", "a1b2", "b2", "h8"]);
    assert!(listing.model.my_games.games().all(|game| game.date.is_none()));

    page.send(Navigation::Leave);
    assert_eq!(
        (page.status(), page.model.card(Mark::O).unwrap().side.rank),
        ("Hal is waiting".into(), Some(9))
    );
    page.send(Event::Undo);
    page.send(Event::Undo);
    assert_eq!((page.status(), page.model.settings.preferences.has_sound), ("Draw".into(), true));
}

#[test]
fn what_an_older_release_saves_afterwards_is_merged_and_replaces_nothing() {
    let untouched = "version 1\nname-x \nname-o \nauto-next true\nshow nothing\ncurrent o=medium&board=3x3 0 - -\nend";
    for (key, old, games) in [(KEY_1, VERSION_1, 3), (KEY_2, VERSION_2, 6), (KEY_1, untouched, 1)] {
        let mut page = played();
        for _ in 0..2 {
            page.disk().put(key, old);
            page.catch_up();
            assert_eq!((page.status(), page.notices()), ("Ann Lee wins!".into(), &[][..]));
            assert_eq!((page.kept().len(), page.disk().get(key)), (games, None));
        }
    }
}

/// A browser in which release 1.2 has been played.
fn disk_of_version_3() -> Disk {
    let disk = Disk::default();
    for entry in VERSION_3.split("entry ").skip(1) {
        let (name, text) = entry.split_once('\n').unwrap();
        disk.put(&format!("tictactoe:/:3:{name}"), text.trim_end());
    }
    disk
}

#[test]
fn an_older_save_stays_until_the_new_one_is_safe_wherever_the_migration_stops() {
    for old in [disk_with(KEY_2, VERSION_2), disk_of_version_3()] {
        let whole = Page::tab(&old.clone());
        let is_gone = |disk: &Disk| old.texts().keys().all(|key| disk.get(key).is_none());
        assert!(is_gone(whole.disk()) && whole.notices().is_empty());
        let rooms = (0..6_000).step_by(100).map(Some).chain([None]);
        for (room, database) in rooms.flat_map(|room| {
            [Database::Working, Database::Slow, Database::Full].map(|each| (room, each))
        }) {
            let disk = old.clone();
            disk.leave_room(room);
            disk.set_database(database);
            assert_eq!(Page::tab(&disk).series().game(), whole.series().game());
            assert!(!is_gone(&disk) || database == Database::Working && room != Some(0));
            disk.leave_room(None);
            disk.set_database(Database::Working);
            let page = Page::tab(&disk);
            assert_eq!(
                (page.kept(), page.series().tally(), page.series().name(Mark::X)),
                (whole.kept(), whole.series().tally(), "Zoë")
            );
            assert!(is_gone(&disk) && page.model.matches.all().len() == 1);
        }
    }
}

#[test]
fn what_cannot_be_read_is_set_aside_or_else_left_alone() {
    for key in [PLAY, KEY_2, KEY_1] {
        for (text, notice) in [("{oops", Notice::DamagedSave), ("version 5\n", Notice::NewerSave)] {
            let disk = disk_with(SET_ASIDE, "an earlier one");
            disk.put(key, text);
            disk.leave_room(Some(0));
            let mut page = Page::tab(&disk);
            disk.leave_room(None);
            page.play("b2");
            assert_eq!(page.notices(), [notice.clone(), Notice::CannotSave]);
            assert_eq!(disk.get(key).unwrap(), text);

            assert_eq!(Page::tab(&disk).notices(), [notice]);
            assert_eq!(disk.get("tictactoe:/:set-aside:2").unwrap(), text);
            assert_eq!(Page::tab(&disk).notices(), []);
        }
    }
}

#[test]
fn one_damaged_line_is_set_aside_and_the_rest_opens() {
    let mut page = played();
    page.send(Event::NewGame);
    page.play("c3");
    page.send(Navigation::MatchIdMade(ID.into()));
    let match_key = format!("tictactoe:/:4:match:{ID}");
    for (key, from, to) in
        [(PLAY, "a1b1a2", "a1a1a2"), (PLAY, "show", "sh?w"), (&match_key, "3x3", "3y3")]
    {
        let disk = page.disk().clone();
        let damaged = disk.get(key).unwrap().replace(from, to);
        disk.put(key, &damaged);
        let again = Page::tab(&disk);
        assert_eq!(
            (again.notices(), disk.get(SET_ASIDE)),
            (&[Notice::DamagedSave][..], Some(damaged))
        );
        assert_eq!(
            (again.moves(), again.score(), again.name(Mark::X)),
            ("c3".into(), [1, 0], "Ann Lee".into())
        );
        assert_eq!(
            (again.model.matches.all().len(), again.reloaded().notices()),
            (usize::from(key == PLAY), &[][..])
        );
    }
}

#[test]
fn a_newer_release_in_another_tab_stops_this_one_saving() {
    for key in [PLAY, KEY_2, KEY_1] {
        let mut page = played();
        page.disk().put(key, "version 5\n");
        let before = page.disk().texts();
        page.catch_up();
        page.send(Event::NewGame);
        assert_eq!((&page.notices()[0], page.disk().texts()), (&Notice::NewerTab, before));
    }
}

#[test]
fn two_tabs_that_both_end_the_pause_score_once() {
    let first = played();
    for mut tab in [Page::tab(first.disk()), first] {
        tab.wait();
        assert_eq!((tab.count(), tab.score(), tab.kept().len()), (0, [1, 0], 1));
    }
}

#[test]
fn failing_to_save_is_said_once_until_it_has_worked_again() {
    let mut page = Page::open("board=9x9");
    page.disk().leave_room(Some(0));
    page.play("a1");
    assert_eq!(page.notices(), [Notice::CannotSave]);
    page.send(Message::Dismiss(Notice::CannotSave));
    page.play("a2");
    assert_eq!(page.notices(), []);
    page.disk().leave_room(None);
    page.send(Navigation::OpenSheet(Sheet::Games));
    assert_eq!(page.reloaded().moves(), "a1a2");
    page.disk().leave_room(Some(0));
    page.play("a3 a3");
    assert_eq!(page.notices(), [Notice::CannotSave]);
}

#[test]
fn games_that_cannot_be_stored_wait_and_the_page_says_so_until_they_are() {
    for (database, room, notices) in [
        (Database::Full, Some(0), &[Notice::CannotSave, Notice::GamesNotKept][..]),
        (Database::Blocked, None, &[Notice::GamesNotKept]),
        (Database::Working, Some(0), &[Notice::CannotSave]),
    ] {
        let mut page = Page::open(FRIENDS);
        page.disk().set_database(database);
        page.disk().leave_room(room);
        for _ in 0..5 {
            page.play(X_WINS);
            page.send(Event::NewGame);
            page.wait();
            assert_eq!(page.notices(), notices);
        }
        let [Effect::Download(_, file)] = &page.send(my_games::Message::Export)[..] else {
            panic!()
        };
        assert_eq!(file.split("entry games").nth(1).unwrap().matches("\ngame ").count(), 5);
        page.send(Message::Dismiss(Notice::GamesNotRead));
        page.disk().set_database(Database::Working);
        page.disk().leave_room(None);
        page.wait();
        assert_eq!(
            (page.notices(), page.kept().len(), page.reloaded().score()),
            (&[][..], 5, [3, 2])
        );
        assert_eq!(page.disk().texts().len(), 1, "nothing is left waiting in the save");
    }
}

#[test]
fn games_outlive_a_page_that_closes_before_the_database_has_answered() {
    let mut page = Page::open(FRIENDS);
    page.disk().set_database(Database::Slow);
    for _ in 0..3 {
        page.play(X_WINS);
        page.send(Event::NewGame);
    }
    assert_eq!((page.disk().rows(Rows::Games).len(), page.kept().len()), (0, 3));
}

#[test]
fn two_tabs_that_each_finish_or_delete_a_game_at_the_same_instant_both_hold() {
    let mut first = Page::open(FRIENDS);
    for moves in ["c1", "c2", "c3", "a1 b1 a2 b2"] {
        first.send(Event::Restart);
        first.play(moves);
    }
    first.disk().set_database(Database::Slow);
    // Neither tab sees what the other writes until both have acted.
    let mut second = Page::tab(&first.disk().clone());
    for (tab, moves, deleted) in [(&mut first, "a3", "c1"), (&mut second, "c3 b3", "c2")] {
        tab.play(moves);
        tab.send(Navigation::Chosen(Choice::MyGames));
        let (ticket, job) = tab.job_for(|purpose| matches!(purpose, Purpose::MyGames(_))).unwrap();
        tab.send(Message::Replied(ticket, tab.disk().run(&job).unwrap()));
        let index = tab.listed().iter().position(|moves| moves == deleted).unwrap();
        let key = tab.model.my_games.games().nth(index).unwrap().key;
        tab.send(my_games::Message::Delete(key));
    }
    second.disk().texts().iter().for_each(|(key, text)| first.disk().put(key, text));
    assert_eq!(sorted(first.kept()), ["a1b1a2b2a3", "a1b1a2b2c3b3", "c3"]);
}

#[test]
fn the_third_releases_save_and_export_open_whole_and_each_score_finds_its_board() {
    let mut imported = Page::with_sheet(Sheet::MyGames, "");
    imported.send(my_games::Message::FileRead(Ok(include_str!(
        "../../../tests/data/exported-by-1.2.txt"
    )
    .into())));
    imported.send(Navigation::CloseSheet);
    for page in [Page::tab(&disk_of_version_3()), imported] {
        let mut page = page.reloaded();
        assert_eq!(
            (page.moves(), page.status(), page.score()),
            ("c3b2".into(), "Zoë to move".into(), [1, 1])
        );
        assert_eq!((page.kept().len(), page.disk().rows(Rows::Reviews).len()), (6, 1));
        assert_eq!(
            (page.model.matches.all().len(), &page.model.puzzle_progress.solved[..]),
            (1, &[1][..])
        );
        page.send(Event::Redo);
        assert_eq!(page.moves(), "c3b2a1");
        page.send(Navigation::Chosen(Choice::Board(Shape::GOMOKU)));
        assert_eq!((page.count(), page.series().players()[Mark::O].name()), (4, "Easy"));
        page.send(Navigation::Chosen(Choice::Board(Shape::FOUR_IN_A_ROW)));
        page.send(Event::PlayerChosen(Mark::O, Player::Auto));
        assert_eq!((page.score(), page.model.card(Mark::O).unwrap().side.rank), ([0, 1], Some(2)));
    }
}
