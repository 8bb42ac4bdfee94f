use std::collections::BTreeSet;

use super::*;
use crate::rules::{Mark, Shape};
use crate::series::Event;

/// Never edit it: every later release must open it.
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

fn export(page: &mut Page) -> String {
    open_the_list(page);
    let [Effect::Download("txt", file)] = &page.send(my_games::Message::Export)[..] else {
        panic!()
    };
    file.clone()
}

/// Returns what the sheet then says.
fn import(page: &mut Page, file: &str) -> String {
    open_the_list(page);
    page.send(my_games::Message::FileRead(Ok(file.into())));
    page.alert_in_sheet().unwrap_or(page.model.my_games.import_report())
}

fn all_but_the_sound(page: &Page) -> impl PartialEq + std::fmt::Debug + use<> {
    let entries = page.reloaded().save().into_iter().filter(|(name, _)| name != "settings");
    (BTreeSet::from_iter(entries), page.disk().texts().remove(GAMES))
}

#[test]
fn a_new_device_gets_everything_and_a_second_import_changes_nothing() {
    let (mut old, mut new) = (regular(), Page::open(""));
    let file = export(&mut old);
    assert!(
        import(&mut new, &file)
            .starts_with("Added games: 6, matches: 1, solved puzzles: 2. Scores")
    );
    assert_eq!(all_but_the_sound(&new), all_but_the_sound(&old));
    for page in [&mut new, &mut old] {
        let before = page.disk().texts();
        assert_eq!(import(page, &file), "Nothing was added: it is all here already.");
        assert_eq!(page.disk().texts(), before);
    }
}

#[test]
fn a_device_that_has_games_of_its_own_keeps_them_and_its_board() {
    let mut page = Page::open(FRIENDS);
    page.send(Message::Renamed(Mark::X, "Ann".into()));
    page.play(X_WINS);
    assert!(import(&mut page, VERSION_3).starts_with("Added games: 7,"));
    assert_eq!(
        (page.status(), page.name(Mark::O), page.score()),
        ("Ann wins!".into(), "Bob".into(), [1, 1])
    );
    assert_eq!(page.model.play.rank_on(Shape::GOMOKU).number(), 9);
    assert!(page.kept().contains(&"c3b2".into()));
    page.now += 600;
    let before = page.disk().texts();
    import(&mut page, VERSION_3);
    assert_eq!(page.disk().texts(), before);
    page.send(Event::Undo);
    assert_eq!(page.score(), [0, 1]);
}

#[test]
fn a_file_that_was_saved_again_opens() {
    let mut plain = Page::open("");
    import(&mut plain, VERSION_3);
    assert_eq!((plain.kept().len(), plain.moves()), (6, "c3b2".into()));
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
        (VERSION_3.replacen("version 3", "version 4", 1), "newer version"),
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
