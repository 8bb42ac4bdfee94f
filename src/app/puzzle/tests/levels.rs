use super::*;
use crate::rules::Shape;

fn next(page: &mut Page) -> usize {
    send(page, puzzle::Message::Next);
    on_board(page).number
}

fn puzzles(mut page: Page) -> Page {
    send(&mut page, Navigation::Chosen(Choice::Puzzles));
    page
}

#[test]
fn a_newcomer_begins_at_number_one_and_the_chosen_game_is_kept_with_a_level_of_its_own() {
    let mut page = puzzles(Page::open(FRIENDS));
    assert_eq!(on_board(&page).number, 1);
    solve(&mut page);
    send(&mut page, puzzle::Message::GameChosen(2));
    let first = on_board(&page);
    for _ in 0..4 {
        solve(&mut page);
        next(&mut page);
    }
    let page = puzzles(Page::tab(page.disk()));
    assert_eq!(on_board(&page).game.shape(), Shape::GOMOKU);
    assert!(on_board(&page).difficulty > first.difficulty);
    assert_eq!([0, 1, 2].map(|game| page.model.puzzle_progress.level(game)), [4, 1, 13]);
}

#[test]
fn a_miss_lowers_the_level_once_and_comes_back_until_it_is_solved_cleanly() {
    let mut page = open(1);
    send(&mut page, puzzle::Message::GameChosen(2));
    let after_five_others = |page: &mut Page| {
        for _ in 0..5 {
            next(page);
            solve(page);
        }
        next(page)
    };
    let missed = after_five_others(&mut page);
    for is_solved_in_the_end in [false, true] {
        miss(&mut page, 0);
        miss(&mut page, 1);
        if is_solved_in_the_end {
            solve(&mut page);
        }
        assert_eq!(after_five_others(&mut page), missed);
    }
    assert_eq!(page.model.puzzle_progress.level(2), 1 + 15 * 3 - 7);
    solve(&mut page);
    assert_ne!(after_five_others(&mut page), missed);
}

#[test]
fn skipping_meets_every_puzzle_of_a_game_before_any_again() {
    let (mut page, count) = (open(1), list().ladder(Shape::TIC_TAC_TOE).len());
    let mut met: Vec<_> = (0..count).map(|_| next(&mut page)).collect();
    met.sort_unstable();
    met.dedup();
    assert_eq!(met.len(), count);
}

#[test]
fn everything_is_in_the_export_and_a_second_import_changes_nothing() {
    let mut page = open(1);
    solve(&mut page);
    send(&mut page, puzzle::Message::GameChosen(1));
    miss(&mut page, 0);
    send(&mut page, puzzle::Message::Today);
    miss(&mut page, 0);
    solve(&mut page);
    let (file, mut other) = (my_games::file::write(&page.save()), Page::open(FRIENDS));
    other.send(Navigation::Chosen(Choice::MyGames));
    for _ in 0..2 {
        other.send(my_games::Message::FileRead(Ok(file.clone())));
        assert_eq!(*other.model.puzzle_progress, *page.model.puzzle_progress);
    }
}
