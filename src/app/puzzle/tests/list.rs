use super::*;
use crate::app::puzzle::list::COUNT;
use crate::app::storage::checksum;

#[test]
fn the_list_has_as_many_puzzles_as_links_allow() {
    assert_eq!(list().0.len(), COUNT);
}

#[test]
fn the_released_numbers_keep_their_positions() {
    let position = |line: &str| format!("{}\n", line.split(' ').next().unwrap());
    assert_eq!(checksum(&LIST.lines().take(1_032).map(position).collect::<String>()), 449_910_314);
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
fn a_link_with_two_numbers_is_refused() {
    let page = Page::open("#puzzle=3&puzzle=4");
    assert_eq!(page.place(), PlaceKind::Play);
    assert!(page.notices()[0].text().contains("it gives “puzzle” twice"));
}

#[test]
fn a_list_that_cannot_be_had_keeps_the_link_for_another_try() {
    for reply in [Reply::Failed, Reply::Fetched("".into()), Reply::Fetched("<html> hi".into())] {
        let mut page = Page::open("#puzzle=48");
        page.reply(|job| matches!(job, Job::Fetch(_)), reply);
        assert_eq!(
            (page.status(), on_board(&reloaded(&page)).number),
            ("That did not load".into(), 48)
        );
        page.press("Try again");
        page.wait_until_idle();
        assert_eq!(on_board(&page).number, 48);
    }
}

#[test]
fn all_puzzles_has_each_once_and_a_copy_only_for_whoever_solved_it() {
    let listed = |page: &Page| -> Vec<_> {
        let groups = |game| {
            let mut page = page.clone();
            page.send(puzzle::Message::GameChosen(game));
            page.model.puzzles_view().unwrap().groups().unwrap()
        };
        (0..3).flat_map(groups).flat_map(|group| group.puzzles).collect()
    };
    let mut page = open(93);
    assert_eq!(listed(&page).len(), COUNT - 2);
    solve(&mut page);
    assert!(listed(&page).contains(&(93, puzzle::PuzzleStatus::Solved)));
    let count = page.model.puzzles_view().unwrap().count();
    assert_eq!(count, Some(format!("1 of {} solved", COUNT - 1)));
}
