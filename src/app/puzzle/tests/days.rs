use std::collections::HashSet;

use super::*;
use crate::app::puzzle::daily::of_the_day;
use crate::app::storage::checksum;

const MONDAY: usize = 20_822;

fn on(date: usize, page: &mut Page) {
    page.today = date;
    send(page, Message::Woke);
}

fn solve_on(date: usize, page: &mut Page) {
    on(date, page);
    send(page, puzzle::Message::Today);
    solve(page);
}

fn standing(page: &Page) -> String {
    let words = page.model.puzzles_view().unwrap().standing().unwrap();
    words.split_once(" · ").map(|(_, streak)| streak.into()).unwrap_or_default()
}

fn result(page: &mut Page) -> String {
    page.press("Send result");
    let link = page.model.link();
    assert_eq!(link.fragment, format!("puzzle={}", on_board(page).number));
    page.send(Navigation::CloseSheet);
    link.caption.unwrap()
}

#[test]
fn no_days_puzzle_comes_again_within_a_year_and_each_week_grows_harder() {
    let list = list();
    let years: Vec<_> =
        (MONDAY..MONDAY + 7 * 260).map(|date| of_the_day(&list, date).unwrap()).collect();
    for year in years.windows(366) {
        assert_eq!(year.iter().map(|it| it.number).collect::<HashSet<_>>().len(), 366);
    }
    for week in years.chunks(7) {
        assert_eq!((week[0].task, week[6].task), (Task::Win(2), Task::Win(6)));
    }
}

#[test]
fn adding_puzzles_changes_no_days_puzzle() {
    let (list, longer) = (list(), PuzzleList::read(&LIST.repeat(2)).unwrap());
    let numbers = |list| {
        (MONDAY..MONDAY + 3_650)
            .map(|date| of_the_day(list, date).unwrap().number)
            .collect::<Vec<_>>()
    };
    assert_eq!(numbers(&longer), numbers(&list));
    assert_eq!(checksum(&format!("{:?}", numbers(&longer))), 4_168_860_434);
}

#[test]
fn the_streak_stands_until_a_whole_day_is_missed() {
    let mut page = open(1);
    solve_on(MONDAY, &mut page);
    assert_eq!(standing(&page), "1 day in a row");
    solve_on(MONDAY + 1, &mut page);
    for (date, streak) in [(1, "2 days in a row"), (2, "2 days in a row"), (3, "")] {
        on(MONDAY + date, &mut page);
        assert_eq!(standing(&page), streak);
    }
    solve_on(MONDAY + 3, &mut page);
    assert_eq!(standing(&page), "1 day in a row");
}

#[test]
fn yesterdays_puzzle_counts_for_no_streak_though_it_was_begun_yesterday() {
    let mut page = open(1);
    on(MONDAY, &mut page);
    send(&mut page, puzzle::Message::Today);
    let mondays = on_board(&page).number;
    assert_eq!(page.model.puzzles_view().unwrap().name().unwrap(), "Today's puzzle");
    page.today = MONDAY + 1;
    solve(&mut page);
    assert_eq!(page.model.puzzles_view().unwrap().name().unwrap(), format!("Puzzle {mondays}"));
    solve_on(MONDAY + 1, &mut page);
    assert_eq!(standing(&page), "1 day in a row");

    for (date, streak) in [(MONDAY, "1 day in a row"), (MONDAY + 1, "")] {
        let mut friend = Page::open(&format!("#puzzle={mondays}"));
        on(date, &mut friend);
        solve(&mut friend);
        assert_eq!(standing(&friend), streak);
    }
}

#[test]
fn flying_west_loses_no_day_and_counts_none_twice() {
    let mut page = open(1);
    for date in [MONDAY, MONDAY + 1, MONDAY] {
        solve_on(date, &mut page);
    }
    assert_eq!(standing(&page), "2 days in a row");
}

#[test]
fn tries_add_up_across_tabs_and_reloads_and_the_result_then_stands() {
    let mut page = open(1);
    send(&mut page, puzzle::Message::Today);
    let mut other = reloaded(&page);
    play(&mut page, Cell::new(0));
    let mut page = reloaded(&page);
    other.catch_up();
    other.send(puzzle::Message::Attempt(exercise::Message::TryAgain));
    miss(&mut other, 1);
    solve(&mut other);
    page.catch_up();
    send(&mut page, SHOW_ME);
    page.press("Done");
    solve(&mut page);
    let line = "Gomoku puzzle No. 15 🟥🟥🟩 🔥1";
    assert_eq!([result(&mut page), result(&mut other)], [line; 2]);
}

#[test]
fn a_puzzle_that_was_shown_is_no_solved_day() {
    let mut page = open(1);
    send(&mut page, puzzle::Message::Today);
    send(&mut page, SHOW_ME);
    page.press("Done");
    solve(&mut page);
    assert_eq!((standing(&page), page.offers()), (String::new(), vec![]));
    assert!(page.help().contains("does not count"));
}

#[test]
fn the_same_wrong_move_counts_each_time_and_a_hint_is_owned_up_to() {
    let mut page = open(1);
    send(&mut page, puzzle::Message::Today);
    (0..3).for_each(|_| miss(&mut page, 0));
    send(&mut page, HINT);
    solve(&mut page);
    assert_eq!(result(&mut page), "Gomoku puzzle No. 15 🟥🟥🟥💡🟩 🔥1");
}

#[test]
fn todays_moves_wait_while_the_player_is_elsewhere_and_once_solved_it_says_so() {
    let mut page = open(1);
    on(MONDAY, &mut page);
    send(&mut page, puzzle::Message::Today);
    let answer = on_board(&page).answer;
    play(&mut page, answer);
    let begun = page.game();
    for is_solved in [false, true] {
        send(&mut page, Navigation::Chosen(Choice::Puzzles));
        page = Page::tab(page.disk());
        page.today = MONDAY;
        send(&mut page, Navigation::Chosen(Choice::TodaysPuzzle));
        assert_eq!(page.help().starts_with("You have solved today’s"), is_solved);
        if !is_solved {
            assert_eq!(page.game(), begun);
            solve(&mut page);
        }
    }
}
