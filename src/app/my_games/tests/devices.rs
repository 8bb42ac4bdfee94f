//! Carrying exports between devices.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::app::storage::game_line;
use crate::formats::moves;
use crate::rules::{Mark, Shape};
use crate::series::{Event, GameRecord};

const NOTHING_NEW: &str = "Nothing was added: it is all here already.";

/// Two devices, of which the second has taken over the first's board.
fn pair(link: &str, moves: &str) -> (Page, Page) {
    let (mut here, mut there) = (Page::open(link), Page::open(""));
    here.play_both(moves);
    carry(&mut here, &mut there);
    there.now += 60;
    (here, there)
}

#[test]
fn moves_made_on_another_device_come_back_to_the_list_and_the_board() {
    let (mut here, mut there) = pair("board=15x15", "h8 i9 h9");
    let stale = export(&mut here);
    there.play("i10 h10");
    assert!(carry(&mut there, &mut here).starts_with("Games brought up to date: 1."));
    assert_eq!(
        (here.reloaded().moves(), here.kept()),
        ("h8i9h9i10h10".into(), vec!["h8i9h9i10h10".into()])
    );
    for page in [&mut here, &mut there] {
        assert_eq!((import(page, &stale).as_str(), page.count()), (NOTHING_NEW, 5));
    }
}

#[test]
fn a_game_that_was_finished_elsewhere_is_finished_here_and_cannot_be_won_again() {
    let (mut here, mut there) = pair("", "a1 b1 a2 b2");
    there.play("a3");
    carry(&mut there, &mut here);
    let seen = |page: &Page| {
        (
            page.status(),
            page.score(),
            page.model.card(Mark::O).unwrap().side.rank,
            page.kept().len(),
        )
    };
    assert_eq!(seen(&here), ("You win!".into(), [0, 0], Some(10), 1));
    here.send(Event::Undo);
    here.play("a3");
    assert_eq!(seen(&here), ("You win!".into(), [0, 0], Some(10), 1));
}

#[test]
fn of_a_rank_a_level_or_a_name_the_later_stands_even_if_it_is_lower() {
    let (mut here, mut there) = pair("", X_WINS);
    let puzzle =
        puzzle::list::PuzzleList::read(include_str!("../../../../public/app/puzzles.txt")).unwrap();
    here.send(Message::Renamed(Mark::X, "Zoë".into()));
    here.model.puzzle_progress.edit().note_solve(puzzle.get(1).unwrap(), here.now);
    there.send(Event::NewGame);
    there.play_both(X_WINS);
    there.send(Message::Renamed(Mark::X, "Ann".into()));
    there.model.puzzle_progress.edit().note_miss(puzzle.get(2).unwrap(), there.now);
    let stale = export(&mut here);
    assert!(carry(&mut there, &mut here).ends_with("Other progress was brought up to date."));
    import(&mut there, &stale);
    for page in [here, there] {
        let (rank, level) =
            (page.model.card(Mark::O).unwrap().side.rank, page.model.puzzle_progress.level(0));
        assert_eq!((rank, level, page.name(Mark::X)), (Some(7), 1, "Ann".into()));
    }
}

#[test]
fn copies_that_have_parted_ways_are_two_games_but_an_undone_one_is_not() {
    let (mut here, mut there) = pair(FRIENDS, "a1 b1 a2");
    here.send(Event::Undo);
    here.play("c3");
    assert_eq!((carry(&mut there, &mut here).as_str(), here.kept().len()), (NOTHING_NEW, 1));
    there.play("b2");
    assert!(carry(&mut there, &mut here).starts_with("Added games: 1,"));
    here.play("c2");
    carry(&mut here, &mut there);
    assert_eq!((here.moves(), there.moves()), ("a1b1c3c2".into(), "a1b1a2b2".into()));
    assert_eq!(
        (here.kept().len(), here.disk().rows(Rows::Games)),
        (2, there.disk().rows(Rows::Games))
    );
}

#[test]
fn a_game_that_was_deleted_here_comes_back() {
    let (mut here, mut there) = pair(FRIENDS, X_WINS);
    let key = open_the_list(&mut here)[0];
    here.send(my_games::Message::Delete(key));
    assert!(carry(&mut there, &mut here).starts_with("Added games: 1,"));
}

/// All that has been played in a game, with no regard to when or where.
type Course = (u64, String);

fn course(record: &GameRecord) -> Course {
    (
        record.id,
        format!("{:?} {}", record.detours, moves::write(record.game.shape(), record.game.moves())),
    )
}

/// Notes each state that a game is played into, and each that it is played out of. The states
/// that are never left are the games that must be in the library.
#[derive(Default)]
struct Witness {
    reached: BTreeSet<Course>,
    left: BTreeSet<Course>,
}

impl Witness {
    fn watch(&mut self, page: &mut Page, act: impl FnOnce(&mut Page)) {
        let before = course(page.series().snapshot().current());
        act(page);
        let after = course(page.series().snapshot().current());
        if before.0 == after.0 && before != after && page.series().round().is_kept {
            self.left.insert(before);
            self.reached.insert(after);
        }
    }
}

fn play_at_random(page: &mut Page, witness: &mut Witness, rng: &mut Rng) {
    match rng.u32(..20) {
        0..=2 => drop(page.send(Event::Undo)),
        3 => drop(page.send(rng.choice([Event::Redo, Event::NewGame, Event::Continue]).unwrap())),
        4 => drop(page.send(Event::BoardChosen(
            rng.choice([Shape::TIC_TAC_TOE, Shape::FOUR_IN_A_ROW]).unwrap(),
        ))),
        5 => {
            open_the_list(page);
            let unfinished = page.model.my_games.games().filter(|game| game.outcome.is_none());
            let key = rng.choice(unfinished.map(|game| game.key).collect::<Vec<_>>());
            page.send(key.map_or(Navigation::CloseSheet.into(), |key| {
                Message::from(my_games::Message::Open(key))
            }));
        }
        _ if !page.model.screen().is_persons_turn() => witness.watch(page, Page::wait),
        _ => {
            let cell = rng.choice(page.game().board().free_cells().collect::<Vec<_>>()).unwrap();
            witness
                .watch(page, |page| drop(page.send(Message::from(board::Message::Chosen(cell)))));
        }
    }
}

/// Lets the browser store again, and the page finish storing.
fn recover(page: &mut Page, witness: &mut Witness) {
    page.disk().leave_room(None);
    page.disk().set_database(Database::Working);
    witness.watch(page, Page::wait);
}

fn act_at_random(page: &mut Page, files: &mut Vec<String>, witness: &mut Witness, rng: &mut Rng) {
    // Clocks differ, and are sometimes set back.
    page.now = page.now + rng.u64(..40) - 15;
    match rng.u32(..40) {
        0..=2 if !page.disk().is_slow() => files.push(export(page)),
        3..=5 => drop(rng.choice(&*files).map(|file| import(page, file))),
        6 => page
            .disk()
            .set_database(rng.choice([Database::Slow, Database::Full, Database::Blocked]).unwrap()),
        7 => page.disk().leave_room(Some(rng.usize(..200))),
        8..=10 => recover(page, witness),
        // Unless it has said that it cannot save, the page may close at any instant.
        11 if !page.notices().contains(&Notice::CannotSave) => *page = page.reloaded(),
        _ => play_at_random(page, witness, rng),
    }
}

#[test]
fn devices_that_carry_exports_in_any_order_end_with_every_game_once() {
    let (mut parted, mut finished) = (0, 0);
    for seed in 0..40 {
        let (rng, mut witness, mut files) =
            (&mut Rng::with_seed(seed), Witness::default(), Vec::new());
        let mut devices: Vec<_> =
            (0..2 + seed % 2).map(|_| Page::open("o=easy&board=3x3")).collect();
        for _ in 0..400 {
            let index = rng.usize(..devices.len());
            act_at_random(&mut devices[index], &mut files, &mut witness, rng);
        }
        devices.iter_mut().for_each(|page| recover(page, &mut witness));
        files.extend(devices.iter_mut().map(export));
        let mut expected: Vec<_> = witness.reached.difference(&witness.left).cloned().collect();
        expected.sort();
        let libraries = devices.iter_mut().map(|page| {
            rng.shuffle(&mut files);
            files.iter().for_each(|file| drop(import(page, file)));
            page.disk().rows(Rows::Games)
        });
        let libraries: Vec<_> = libraries.collect();
        assert!(libraries.iter().all(|library| *library == libraries[0]), "seed {seed}");
        let games: Vec<_> =
            libraries[0].iter().flat_map(|row| row.lines()).filter_map(game_line::read).collect();
        assert_eq!(
            Vec::from_iter(BTreeSet::from_iter(games.iter().map(course))),
            expected,
            "seed {seed}"
        );
        assert_eq!(games.len(), expected.len(), "seed {seed}");
        // A result that Undo has replaced no longer scores, so no device has more points than games.
        for page in &devices {
            let points = page
                .series()
                .scores()
                .tallies
                .into_iter()
                .map(|(_, tally)| tally.draws + tally.wins.both().iter().sum::<u32>());
            assert!(points.sum::<u32>() as usize <= games.len(), "seed {seed}");
        }
        parted += games.len() - libraries[0].len();
        finished += games.iter().filter(|game| game.ending.is_some()).count();
    }
    assert!(parted > 20 && finished > 200, "{parted} parted, {finished} finished");
}
