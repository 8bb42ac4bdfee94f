use std::collections::HashSet;

use super::*;
use crate::app::puzzle::list::COUNT;
use crate::app::puzzle::maker::{self, likeness::outline};
use crate::app::storage::checksum;
use crate::rules::Shape;

#[test]
fn there_are_enough_of_each_kind_and_no_two_alike() {
    let PuzzleList(mut all) = list();
    assert_eq!(all.len(), COUNT);
    assert_eq!(
        [92, 148].map(|at| outline(&all[at].game)),
        [91, 147].map(|at| outline(&all[at].game))
    );
    all.retain(Puzzle::is_offered);
    let mut outlines = HashSet::new();
    let repeats = all.iter().filter(|it| !outlines.insert(outline(&it.game))).map(|it| it.number);
    // These two were released. Each is 75's two marks at another place on 5×5, where that matters.
    assert_eq!(repeats.collect::<Vec<_>>(), [76, 103]);
    assert!(all.len() >= 1_000 && list().ladder(Shape::GOMOKU).len() >= 700);
    assert!(all.iter().filter(|it| it.task == Task::Defend).count() * 4 >= all.len());
    assert!((1..=9).all(|moves| all.iter().any(|it| it.task == Task::Win(moves))));
}

#[test]
fn a_mirror_image_and_a_shift_are_alike() {
    let like = |a, b| outline(&Page::open(a).game()) == outline(&Page::open(b).game());
    assert!(like("moves=a1b1&board=3x3", "moves=c3c2&first=o&board=3x3"));
    assert!(like("moves=h8i9h9&board=15x15", "moves=c3d4d3&board=15x15"));
    assert!(!like("moves=a1b1&board=3x3", "moves=a1c2&board=3x3"));
}

#[test]
fn the_released_numbers_keep_their_positions_and_the_maker_adds_nothing() {
    let position = |line: &str| format!("{}\n", line.split(' ').next().unwrap());
    assert_eq!(checksum(&LIST.lines().take(156).map(position).collect::<String>()), 4_076_017_945);
    assert!(maker::make() == LIST);
}

#[test]
fn a_link_opens_its_puzzle_however_it_was_passed_on() {
    let links = [
        "#puzzle=48",
        "#Puzzle=48.",
        "?puzzle=48",
        "#puzzle%3D48",
        "#puzzle=４８",
        "#puzzle= 48 try it!",
        "#puzzle=048&utm=x",
    ];
    for link in links {
        let mut page = Page::open(link);
        page.wait_until_idle();
        assert_eq!((on_board(&page).number, page.link()), (48, "puzzle=48".into()), "{link}");
    }
    let mut page = Page::open(FRIENDS);
    page.send(share::Message::MovesTyped(
        "2027-01-05 · Solved https://a.example/#puzzle=93".into(),
    ));
    send(&mut page, share::Message::OpenMoves);
    assert_eq!(on_board(&page).number, 93);
}

#[test]
fn a_bad_link_names_its_cause_and_changes_nothing() {
    let beyond = (COUNT + 1).to_string();
    for value in ["0", "-4", "4.5", "4x", "abc", "99999999999999999999", &beyond, ""] {
        for mut page in [open(7), Page::open("moves=b2&board=3x3")] {
            let before = (page.model.place.clone(), page.save());
            page.follow(&format!("#puzzle={value}"));
            let cause = match value {
                "" => "number is missing".into(),
                _ => format!("no puzzle “{value}”; they are numbered from 1 to {COUNT}"),
            };
            assert!(page.notices()[0].text().contains(&cause), "{value}");
            assert_eq!((page.model.place.clone(), page.save()), before);
        }
    }
}

#[test]
fn a_list_that_cannot_be_had_is_reported_in_the_players_own_game() {
    for reply in [Reply::Failed, Reply::Fetched("".into()), Reply::Fetched("<html> hi".into())] {
        let mut page = Page::open(FRIENDS);
        page.send(Navigation::Chosen(Choice::Puzzles));
        page.reply(|job| *job == Job::Fetch("puzzles"), reply);
        assert_eq!((page.place(), page.notices()), (PlaceKind::Play, &[Notice::NoPuzzles][..]));
        page.send(Navigation::Chosen(Choice::Puzzles));
        assert_eq!(page.notices(), []);
    }
}

#[test]
fn all_puzzles_has_each_once_and_a_copy_only_for_whoever_solved_it() {
    let listed = |page: &Page| -> Vec<_> {
        let groups =
            |game| page.model.place.puzzles().unwrap().groups(game, &page.model.puzzle_progress);
        (0..3).flat_map(groups).flat_map(|group| group.puzzles).collect()
    };
    let mut page = open(93);
    assert_eq!(listed(&page).len(), COUNT - 2);
    solve(&mut page);
    assert!(listed(&page).contains(&(93, puzzle::PuzzleStatus::Solved)));
    let count = page.model.place.puzzles().unwrap().count(&page.model.puzzle_progress);
    assert_eq!(count, Some(format!("1 of {} solved", COUNT - 1)));
}
