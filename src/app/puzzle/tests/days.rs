use std::collections::HashSet;

use super::*;
use crate::app::puzzle::daily::of_the_day;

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

fn result(page: &mut Page) -> (usize, String) {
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
        assert!(
            week.is_sorted_by_key(|it| it.difficulty) && week[0].difficulty < week[6].difficulty
        );
    }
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
fn one_begun_before_midnight_counts_for_its_own_day_but_yesterdays_link_does_not() {
    let mut page = open(1);
    on(MONDAY, &mut page);
    send(&mut page, puzzle::Message::Today);
    let mondays = on_board(&page).number;
    assert_eq!(page.model.puzzles_view().unwrap().name().unwrap(), "Today's puzzle");
    on(MONDAY + 1, &mut page);
    let mut page = reloaded(&page);
    assert_eq!(page.model.puzzles_view().unwrap().name().unwrap(), format!("Puzzle {mondays}"));
    solve(&mut page);
    assert_eq!(result(&mut page).0, MONDAY);
    solve_on(MONDAY + 1, &mut page);
    assert_eq!(standing(&page), "2 days in a row");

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
    miss(&mut other, 1);
    solve(&mut other);
    page.catch_up();
    send(&mut page, puzzle::Message::ShowMe);
    page.press("Done");
    solve(&mut page);
    let line = "Gomoku puzzle of the day, solved in 3 tries · 1 day in a row";
    assert_eq!([result(&mut page).1, result(&mut other).1], [line; 2]);
}

#[test]
fn the_line_owns_up_to_show_me() {
    let mut page = open(1);
    send(&mut page, puzzle::Message::Today);
    send(&mut page, puzzle::Message::ShowMe);
    page.press("Done");
    solve(&mut page);
    assert!(result(&mut page).1.contains("after being shown how"));
}
