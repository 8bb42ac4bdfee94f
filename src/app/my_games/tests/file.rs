use std::collections::BTreeSet;

use super::*;
use crate::app::storage::{GameLine, checksum};
use crate::rules::{Mark, Shape};
use crate::series::{Event, GameRecord};

// Never edit these files: every later release must open them.
const VERSION_4: &str = include_str!("../../../../tests/data/export-version-4.txt");
const VERSION_3: &str = include_str!("../../../../tests/data/export-version-3.txt");

/// Someone who has done a little of everything, and is in the middle of a game.
fn regular() -> Page {
    let disk = Disk::default();
    disk.put("tictactoe:/:2", include_str!("../../../../tests/data/save-version-2.txt"));
    let mut page = Page::tab(&disk);
    page.send(Navigation::Chosen(Choice::Board(Shape::TIC_TAC_TOE)));
    page.send(play::Message::TwoPlayersSet(true));
    page.play(X_WINS);
    page.send(Event::NewGame);
    page.play("c3 b2");
    page
}

fn all_but_the_sound(page: &Page) -> impl PartialEq + std::fmt::Debug + use<> {
    let page = page.reloaded();
    let entries = page.save().into_iter().filter(|(name, _)| name != "settings" && name != "play");
    let board =
        (page.link(), page.score(), page.name(Mark::X), page.model.play.rank_on(Shape::GOMOKU));
    (BTreeSet::from_iter(entries), board, page.disk().rows(Rows::Games))
}

#[test]
fn a_new_device_gets_everything_and_a_second_import_changes_nothing() {
    let (mut old, mut new) = (regular(), Page::open(""));
    let file = export(&mut old);
    assert_eq!(
        import(&mut new, &file),
        "Added games: 7, matches: 1, solved puzzles: 2. Other progress was brought up to date."
    );
    assert_eq!(all_but_the_sound(&new), all_but_the_sound(&old));
    for page in [&mut new, &mut old] {
        let before = page.disk().texts();
        assert_eq!(import(page, &file), "Nothing was added: it is all here already.");
        assert_eq!(page.disk().texts(), before);
    }
}

#[test]
fn a_device_that_has_games_of_its_own_keeps_them_its_board_and_its_score() {
    let mut page = Page::open(FRIENDS);
    page.send(Message::Renamed(Mark::X, "Ann".into()));
    page.play(X_WINS);
    assert!(import(&mut page, VERSION_3).starts_with("Added games: 7,"));
    assert_eq!(
        (page.status(), page.name(Mark::O), page.score()),
        ("Ann wins!".into(), "Bob".into(), [1, 0])
    );
    assert_eq!(page.model.play.rank_on(Shape::GOMOKU).number(), 9);
    assert!(page.kept().contains(&"c3b2".into()));
    page.now += 600;
    let before = page.disk().texts();
    import(&mut page, VERSION_3);
    assert_eq!(page.disk().texts(), before);
    page.send(Event::Undo);
    assert_eq!(page.score(), [0, 0]);
}

#[test]
fn a_file_that_was_saved_again_opens() {
    let mut plain = Page::open("");
    import(&mut plain, VERSION_3);
    assert_eq!((plain.kept().len(), plain.moves()), (7, "c3b2".into()));
    for file in [
        VERSION_3.replace('\n', "\r\n"),
        VERSION_3.replace('\n', "\r"),
        VERSION_3.replace('\n', " \n\n"),
        format!("\u{feff}{}", VERSION_3.trim_end()),
    ] {
        let mut page = Page::open("");
        import(&mut page, &file);
        assert_eq!(all_but_the_sound(&page), all_but_the_sound(&plain));
    }
}

#[test]
fn a_bad_file_names_its_cause_and_changes_nothing() {
    let mut page = Page::open("moves=b2&board=3x3");
    let before = page.disk().texts();
    let cut =
        (1..VERSION_3.trim_end().len()).map(|length| (VERSION_3[..length].into(), "cut short"));
    for (file, cause) in cut.chain([
        (VERSION_3.replace("c3b2", "c3b1"), "damaged"),
        (VERSION_3.replace("solved 1\n", ""), "damaged"),
        (VERSION_3.replacen("version 3", "version 5", 1), "newer version"),
        (my_games::file::write(&vec![("play".into(), "version 3\nend".into())]), "damaged"),
        (String::new(), "not an export"),
        ("\u{fffd}PNG\r\n".into(), "not an export"),
        ("{\"games\": []}".into(), "not an export"),
    ]) {
        let said = import(&mut page, &file);
        assert!(
            said.contains(cause) && said.ends_with("Nothing has changed."),
            "{said} for {file}"
        );
        assert_eq!(page.disk().texts(), before);
    }
}

#[test]
fn an_export_of_version_4_opens_whole() {
    let mut page = Page::open("");
    assert!(
        import(&mut page, VERSION_4).starts_with("Added games: 9, matches: 1, solved puzzles: 2.")
    );
    assert_eq!(
        (page.moves(), page.name(Mark::X), page.disk().rows(Rows::Reviews).len()),
        ("c3b2".into(), "Zoë".into(), 1)
    );
}

/// A page with this many finished games, of which the first is from `date`.
fn with_games(count: u64, date: u64) -> Page {
    let mut page = Page::open(FRIENDS);
    page.play(X_WINS);
    let game = page.series().snapshot().current().clone();
    let like_it = |number| {
        GameLine::new(&GameRecord { id: date + number, date: Some(date + number), ..game.clone() })
    };
    page.model.library.import((1..count).map(like_it).collect(), Vec::new());
    page.send(Event::NewGame);
    page
}

#[test]
fn no_game_is_dropped_however_many_there_are_or_however_old() {
    let mut page = with_games(1_000, 1_700_000_000);
    assert!(carry(&mut with_games(300, 1_000), &mut page).starts_with("Added games: 300,"));
    page.now = 5;
    page.play("c3 a1 c2 a2 c1");
    let kept = page.kept();
    assert_eq!((kept.len(), kept[1_300].as_str()), (1_301, "c3a1c2a2c1"));
}

#[test]
fn an_import_shows_its_progress_and_claims_only_what_has_been_stored() {
    let (file, mut page) = (export(&mut with_games(600, 1_000)), Page::open(""));
    open_the_list(&mut page);
    page.disk().set_database(Database::Slow);
    page.send(my_games::Message::FileRead(Ok(file)));
    page.wait();
    assert_eq!(page.model.import_report(), "Importing. Games stored: 250 of 600.");
    page.disk().set_database(Database::Full);
    (0..3).for_each(|_| page.wait());
    assert_eq!(page.model.import_report(), "Importing. Games stored: 250 of 600.");
    assert_eq!(
        (page.alert_in_sheet(), page.listed().len()),
        (Some(Notice::GamesNotKept.text()), 600)
    );
    page.disk().set_database(Database::Working);
    page.wait();
    assert!(page.model.import_report().starts_with("Added games: 600,"));
    assert_eq!((page.alert_in_sheet(), page.kept().len()), (None, 600));
}

#[test]
fn a_forged_game_that_breaks_the_rules_is_left_out_and_counted() {
    let mut page = with_games(2, 1_000);
    let line = page.disk().rows(Rows::Games)[0].replace("a1b1", "a1a1");
    let body = line.rsplit_once(' ').unwrap().0;
    let games = format!("version 4\ngame {body} {:x}\nend", checksum(body));
    let said = import(&mut page, &my_games::file::write(&vec![("games".into(), games)]));
    assert_eq!(
        (said.as_str(), page.kept().len()),
        ("Games left out, as they break the rules: 1.", 2)
    );
}
