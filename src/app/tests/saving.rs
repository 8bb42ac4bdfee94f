use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::page::*;
use crate::app::Saver;
use crate::app::storage::{Storage, Unavailable};
use crate::rules::Mark;
use crate::series::Event;

const OLD_KEY: &str = "tictactoe:/";
const KEY: &str = "tictactoe:/:2";
const SET_ASIDE: &str = "tictactoe:/:set-aside:1";
const VERSION_1: &str = include_str!("../../../tests/data/save-version-1.txt");

#[derive(Default)]
pub struct Disk {
    texts: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
}

impl Disk {
    fn put(&self, key: &str, text: &str) {
        self.texts.borrow_mut().insert(key.into(), text.into());
    }

    fn text(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }
}

impl Storage for &Disk {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.text(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        (!self.is_full.get()).then(|| self.put(key, text)).ok_or(Unavailable)
    }
}

pub struct Tab<'a> {
    pub page: Page,
    saver: Saver<&'a Disk>,
}

impl<'a> Tab<'a> {
    pub fn open(disk: &'a Disk) -> Self {
        let mut tab = Self { page: Page::open(""), saver: Saver::new(disk, "/") };
        tab.act(|_| {});
        tab
    }

    /// Catches up, acts and saves, as the store does.
    pub fn act(&mut self, act: impl FnOnce(&mut Page)) {
        for message in self.saver.load_if_changed() {
            self.page.send(message);
        }
        act(&mut self.page);
        let worked = self.saver.save(&self.page.model).is_ok();
        self.page.send(Message::Saved(worked));
        assert!(!(worked && self.saver.needs_signpost()));
    }
}

fn played(disk: &Disk) -> Tab<'_> {
    let mut tab = Tab::open(disk);
    tab.act(|page| {
        page.follow(FRIENDS);
        page.send(Message::Renamed(Mark::X, "Ann Lee".into()));
        page.play(X_WINS);
    });
    tab
}

#[test]
fn a_result_and_a_hold_survive_a_reload() {
    let disk = Disk::default();
    played(&disk).act(|page| {
        for event in [Event::Undo, Event::Redo, Event::Renamed(Mark::X, "Eve".into())] {
            page.send(event);
        }
    });
    let page = Tab::open(&disk).page;
    assert_eq!((page.status(), page.is_pausing()), ("Ann Lee wins!".into(), false));
}

#[test]
fn the_first_releases_save_is_migrated_whole() {
    let disk = Disk::default();
    // A first visit that has played nothing does not stand in its way.
    Tab::open(&disk);
    disk.put(OLD_KEY, VERSION_1);
    Tab::open(&disk);
    assert_eq!(disk.text(OLD_KEY).unwrap(), "version 2\n");

    let mut page = Tab::open(&disk).page;
    assert_eq!((page.moves(), page.score(), page.notices()), ("h8i9".into(), [0, 2], &[][..]));
    page.send(Event::Undo);
    page.send(Event::Undo);
    assert_eq!((page.status(), page.score()), ("Zoë 100% wins!".into(), [4, 0]));
}

#[test]
fn the_first_release_cannot_replace_what_this_one_has_played() {
    let untouched = "version 1\nname-x \nname-o \nauto-next true\nshow nothing\ncurrent o=medium&board=3x3 0 - -\nend";
    for (old, is_kept) in [(VERSION_1, true), (untouched, false)] {
        let disk = Disk::default();
        played(&disk);
        disk.put(OLD_KEY, old);
        let page = Tab::open(&disk).page;
        assert_eq!((page.score(), page.notices() == [Notice::OlderSave]), ([1, 0], is_kept));
        assert_eq!(disk.text(SET_ASIDE).as_deref(), is_kept.then_some(old));
    }
}

#[test]
fn what_cannot_be_read_is_set_aside_or_else_left_alone() {
    for key in [KEY, OLD_KEY] {
        for (text, notice) in [("{oops", Notice::DamagedSave), ("version 3\n", Notice::NewerSave)] {
            let disk = Disk::default();
            disk.put(SET_ASIDE, "an earlier one");
            disk.put(key, text);
            disk.is_full.set(true);
            let mut tab = Tab::open(&disk);
            disk.is_full.set(false);
            tab.act(|page| page.play("b2"));
            assert_eq!(tab.page.notices(), [notice.clone(), Notice::CannotSave]);
            assert_eq!(disk.text(key).unwrap(), text);

            assert_eq!(Tab::open(&disk).page.notices(), [notice]);
            assert_eq!(disk.text("tictactoe:/:set-aside:2").unwrap(), text);
            assert_eq!(Tab::open(&disk).page.notices(), []);
        }
    }
}

#[test]
fn a_newer_release_in_another_tab_stops_this_one_saving() {
    let disk = Disk::default();
    let mut tab = played(&disk);
    disk.put(OLD_KEY, "version 3\n");
    let before = disk.texts.borrow().clone();
    tab.act(|page| drop(page.send(Event::NewGame)));
    assert_eq!((&tab.page.notices()[0], &*disk.texts.borrow()), (&Notice::NewerTab, &before));
}

#[test]
fn two_tabs_that_both_end_the_pause_score_once() {
    let disk = Disk::default();
    let mut tabs = [played(&disk), Tab::open(&disk)];
    for tab in &mut tabs {
        tab.act(Page::wait);
        assert_eq!((tab.page.count(), tab.page.score()), (0, [1, 0]));
    }
}

#[test]
fn the_signpost_is_put_back_when_the_first_release_writes_over_it() {
    let disk = Disk::default();
    let mut tab = played(&disk);
    disk.put(OLD_KEY, VERSION_1);
    tab.saver.load_if_changed();
    assert!(tab.saver.needs_signpost());
}

/// Never edit the file: every later release must open it.
#[test]
fn the_second_versions_save_opens_whole() {
    let (disk, text) = (Disk::default(), include_str!("../../../tests/data/save-version-2.txt"));
    disk.put(KEY, text);
    let mut page = Tab::open(&disk).page;
    assert_eq!(disk.text(KEY).unwrap(), text.trim_end());
    assert_eq!(
        (page.status(), page.moves(), page.score()),
        ("Bob Lee to move".into(), "a1b2".into(), [1, 1])
    );
    page.send(Navigation::Leave);
    assert_eq!(
        (page.status(), page.model.card(Mark::O).side.rank),
        ("Hal is waiting".into(), Some(9))
    );
    page.send(Event::Undo);
    page.send(Event::Undo);
    assert_eq!((page.status(), *page.model.settings.has_sound), ("Draw".into(), true));
}
