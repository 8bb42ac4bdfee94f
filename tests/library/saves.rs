use fastrand::Rng;
use proptest::prelude::*;
use tictactoe::engine::Level;
use tictactoe::formats::save::{Unreadable, read, write};
use tictactoe::rules::Mark;
use tictactoe::series::{Event, Overlay, Phase, Player, Series};

use crate::support::*;

/// Written by release 1.0. Never edit it: every later release must open it.
const VERSION_1: &str = include_str!("../data/save-version-1.txt");

#[test]
fn the_first_releases_save_opens_whole() {
    let mut series = read(VERSION_1).unwrap();
    assert_eq!(Mark::BOTH.map(|mark| series.name(mark)), ["Zoë 100%", ""]);
    assert_eq!((series.auto_next(), series.overlay()), (false, Overlay::LineSums));
    assert_eq!(series.game(), &game("15x15", 5, "h8i9"));
    assert_eq!(series.players()[Mark::O], Player::Computer(Level::Expert));
    assert_eq!((series.tally().wins[Mark::O], series.tally().draws), (2, 1));

    series.step(Event::Redo).unwrap();
    assert_eq!(series.game(), &game("15x15", 5, "h8i9h9h10"));
    while series.step(Event::Redo).is_ok() {}
    assert_eq!(series.game().shape().columns(), 4);

    while series.game().outcome().is_none() {
        series.step(Event::Undo).unwrap();
    }
    assert_eq!((series.game(), series.tally().wins[Mark::X]), (&three_by_three("a1b1a2b2a3"), 4));
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one() {
    assert_eq!(read("version 3\nanything"), Err(Unreadable::Newer));
    for damaged in
        ["", "{}", &VERSION_1.replace("h8i9", "h8h8"), &VERSION_1.replace("version 1", "version 0")]
    {
        assert_eq!(read(damaged), Err(Unreadable::Damaged));
    }
    for cut in 0..VERSION_1.trim_end().len() {
        assert_eq!(read(&VERSION_1[..cut]), Err(Unreadable::Damaged));
    }
}

#[test]
fn the_save_stops_growing() {
    let (mut series, mut sizes) = (Series::default(), Vec::new());
    series.step(Event::PlayerChosen(Mark::O, Player::Human)).unwrap();
    let rng = &mut Rng::with_seed(1);
    for _ in 0..1_000 {
        while let Phase::Turn(..) = series.phase() {
            series.step(Event::CellChosen(random_cell(series.game(), rng))).unwrap();
        }
        series.step(Event::NewGame).unwrap();
        sizes.push(write(&series).len());
    }
    assert!(sizes[999] * 10 <= sizes[99] * 11, "{} bytes, then {}", sizes[99], sizes[999]);
}

fn random_series(seed: u64) -> Series {
    let (rng, mut series) = (&mut Rng::with_seed(seed), Series::default());
    series
        .step(Event::Opened(random_game(random_shape(rng, 19), 400, rng), series.players()))
        .unwrap();
    for _ in 0..rng.usize(..400) {
        series.step(random_event(&series, rng)).ok();
    }
    series
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_series_survives_a_save(seed: u64) {
        // Adopting gives both the same ticket and watcher, which are not saved.
        let (mut original, mut reopened) = (Series::default(), Series::default());
        original.adopt(random_series(seed));
        reopened.adopt(read(&write(&original)).unwrap());
        prop_assert_eq!(reopened, original);
    }

    #[test]
    fn a_mangled_save_is_refused_or_plays_on(at in 0..VERSION_1.len(), cut in 0..4usize, text in "[ -~\n]{0,3}|\\PC{0,9}") {
        let mangled = format!("{}{text}{}", &VERSION_1[..at], VERSION_1.get(at + cut..).unwrap_or(""));
        if let Ok(mut series) = read(&mangled) {
            while series.step(Event::Redo).is_ok() {}
            while series.step(Event::Undo).is_ok() {}
            prop_assert!(read(&write(&series)).is_ok());
        }
    }
}
