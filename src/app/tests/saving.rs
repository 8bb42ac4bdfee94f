use super::page::*;
use crate::app::storage::Storage;
use crate::engine::Level;
use crate::rules::{Mark, Shape};
use crate::series::{Event, Overlay, Player};

const KEY_1: &str = "tictactoe:/";
const KEY_2: &str = "tictactoe:/:2";
const PLAY: &str = "tictactoe:/:3:play";
const GAMES: &str = "tictactoe:/:3:games";
const SET_ASIDE: &str = "tictactoe:/:set-aside:1";
// Never edit these files: every later release must open them.
const VERSION_1: &str = include_str!("../../../tests/data/save-version-1.txt");
const VERSION_2: &str = include_str!("../../../tests/data/save-version-2.txt");

fn played() -> Page {
    let mut page = Page::open(FRIENDS);
    page.send(Message::Renamed(Mark::X, "Ann Lee".into()));
    page.play(X_WINS);
    page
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
    assert_eq!(page.kept(), ["a1b1a2b2a3"]);
    page.send(Event::Undo);
    page.send(Event::Undo);
    assert_eq!((page.status(), page.score()), ("Zoë 100% wins!".into(), [4, 0]));
    assert_eq!(page.kept(), ["h8i9h9h10", "a1b1a2b2a3"]);
}

#[test]
fn the_first_releases_save_keeps_its_settings_and_all_that_redo_reaches() {
    let mut page = Page::tab(&disk_with(KEY_1, VERSION_1));
    let view = page.model.play_view();
    assert_eq!((view.auto_next, view.overlay), (false, Overlay::LineSums));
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
    let is_whole = |text: &str| save::read_old(text).is_ok_and(|loaded| loaded.is_whole);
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
    let entries = listing.model.my_games.entries().iter();
    let listed: Vec<_> = entries.map(|entry| (entry.played.moves.as_str(), entry.date)).collect();
    assert_eq!(listed, [("b2", None), ("a1b1a2b2", None), ("a1b1a2b2a3", None)]);

    page.send(Navigation::Leave);
    assert_eq!(
        (page.status(), page.model.card(Mark::O).side.rank),
        ("Hal is waiting".into(), Some(9))
    );
    page.send(Event::Undo);
    page.send(Event::Undo);
    assert_eq!((page.status(), page.model.settings.preferences.has_sound), ("Draw".into(), true));
}

#[test]
fn what_an_older_release_saves_afterwards_is_merged_and_replaces_nothing() {
    let untouched = "version 1\nname-x \nname-o \nauto-next true\nshow nothing\ncurrent o=medium&board=3x3 0 - -\nend";
    for (key, old, games) in [(KEY_1, VERSION_1, 3), (KEY_2, VERSION_2, 5), (KEY_1, untouched, 1)] {
        let mut page = played();
        for _ in 0..2 {
            page.disk().put(key, old);
            page.catch_up();
            assert_eq!((page.status(), page.notices()), ("Ann Lee wins!".into(), &[][..]));
            assert_eq!((page.kept().len(), page.disk().get(key)), (games, None));
        }
    }
}

#[test]
fn an_older_releases_save_stays_until_the_new_one_is_safe() {
    let mut has_stayed = Vec::new();
    for room in (0..3_000).step_by(50) {
        let disk = disk_with(KEY_2, VERSION_2);
        disk.leave_room(Some(room));
        assert_eq!(Page::tab(&disk).moves(), "a1b2");
        has_stayed.push(disk.get(KEY_2).as_deref() == Some(VERSION_2));
        disk.leave_room(None);
        let page = Page::tab(&disk);
        assert_eq!((page.kept().len(), page.series().name(Mark::X)), (3, "Zoë"));
        assert_eq!(
            (page.series().snapshot().history.earlier.len(), page.model.matches.all().len()),
            (2, 1)
        );
    }
    has_stayed.dedup();
    assert_eq!(has_stayed, [true, false]);
}

#[test]
fn what_cannot_be_read_is_set_aside_or_else_left_alone() {
    for key in [PLAY, KEY_2, KEY_1] {
        for (text, notice) in [("{oops", Notice::DamagedSave), ("version 4\n", Notice::NewerSave)] {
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
    let match_key = format!("tictactoe:/:3:match:{ID}");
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
        page.disk().put(key, "version 4\n");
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
    page.send(Navigation::ToggleSheet(Sheet::Games));
    assert_eq!(page.reloaded().moves(), "a1a2");
    page.disk().leave_room(Some(0));
    page.play("a3 a3");
    assert_eq!(page.notices(), [Notice::CannotSave]);
}

#[test]
fn with_full_storage_old_games_make_way_for_the_one_in_play_and_the_player_is_told() {
    let mut page = Page::open(FRIENDS);
    page.play("c3");
    for _ in 0..8 {
        page.send(Event::NewGame);
        page.play(X_WINS);
    }
    page.send(Navigation::Chosen(Choice::Board(Shape::GOMOKU)));
    page.disk().leave_room(Some(0));
    page.play("h8");
    assert_eq!(
        (page.reloaded().moves(), page.notices()),
        ("h8".into(), &[Notice::OldGamesDropped][..])
    );
    let kept = page.kept();
    assert!((3..9).contains(&kept.len()) && kept.last().unwrap() == "c3", "{kept:?}");
}

#[test]
fn a_list_that_does_not_fit_is_kept_in_memory_and_the_game_in_play_is_saved() {
    let mut page = Page::open(FRIENDS);
    page.play("a1 b1 a2 b2");
    page.disk().leave_room(Some(60));
    page.play("a3");
    assert_eq!((page.notices(), page.disk().get(GAMES)), (&[Notice::GamesNotKept][..], None));
    assert_eq!(Page::tab(&page.disk().clone()).score(), [1, 0]);
    page.send(Navigation::Chosen(Choice::MyGames));
    assert_eq!(page.model.my_games.entries().len(), 1);
    page.disk().leave_room(None);
    page.send(Navigation::CloseSheet);
    assert_eq!((page.notices(), page.kept().len()), (&[][..], 1));
}
