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
fn puzzles_opens_on_the_boards_game_and_each_game_has_a_level_of_its_own() {
    let mut page = puzzles(Page::open(FRIENDS));
    assert_eq!(on_board(&page).number, 1);
    solve(&mut page);
    page.follow("board=15x15");
    let mut page = puzzles(page);
    let mut tasks = Vec::new();
    for _ in 0..6 {
        assert_eq!(on_board(&page).game.shape(), Shape::GOMOKU);
        tasks.push(on_board(&page).task);
        solve(&mut page);
        next(&mut page);
    }
    assert!(tasks.iter().all(|task| matches!(task, Task::Win(..=2) | Task::Defend)), "{tasks:?}");
    assert_eq!([0, 1, 2].map(|game| page.model.puzzle_progress.level(game)), [4, 1, 19]);
    assert_eq!(on_board(&puzzles(Page::open("board=7x7"))).game.shape(), Shape::TIC_TAC_TOE);
}

#[test]
fn missing_every_puzzle_leads_to_easier_ones_and_never_to_a_loop() {
    let (list, mut progress, mut met) = (list(), puzzle::Progress::default(), Vec::new());
    for index in 0..54 {
        let puzzle = progress.next(&list, 2, None, &[]).unwrap();
        let has_come_back = progress.has_missed(puzzle.number);
        if index < 14 {
            progress.note_solve(puzzle, 0)
        } else {
            progress.note_miss(puzzle, 0)
        }
        met.push((puzzle.difficulty, has_come_back));
    }
    assert!(met[14].0 > 35 && met[24..].iter().all(|&(difficulty, _)| difficulty < 10), "{met:?}");
    assert!(
        met.windows(3).all(|three| three
            .iter()
            .filter(|(_, has_come_back)| *has_come_back)
            .count()
            <= 1)
    );
}

#[test]
fn the_page_says_when_a_games_puzzles_are_all_solved_and_offers_the_next_game() {
    let mut page = open(1);
    for puzzle in list().ladder(Shape::TIC_TAC_TOE).into_iter().filter(|puzzle| puzzle.number > 1) {
        page.model.puzzle_progress.edit().note_solve(puzzle, 0);
    }
    assert_eq!(page.offers(), [""; 0]);
    solve(&mut page);
    assert_eq!(page.help(), "You have solved every puzzle of this game.");
    page.press("Four in a row");
    assert_eq!(on_board(&page).game.shape(), Shape::FOUR_IN_A_ROW);
}

#[test]
fn a_miss_lowers_the_level_once_each_time_and_comes_back_until_it_is_solved_cleanly() {
    let mut page = open(1);
    send(&mut page, puzzle::Message::GameChosen(2));
    let after_others = |page: &mut Page, count| {
        for _ in 0..count {
            next(page);
            solve(page);
        }
        next(page)
    };
    let missed = after_others(&mut page, 5);
    for (is_solved_in_the_end, wait) in [(false, 5), (true, 9)] {
        miss(&mut page, 0);
        miss(&mut page, 1);
        if is_solved_in_the_end {
            solve(&mut page);
        }
        assert_eq!(after_others(&mut page, wait), missed);
    }
    assert_eq!(page.model.puzzle_progress.level(2), 1 + 19 * 3 - 2 * 7);
    solve(&mut page);
    assert_ne!(after_others(&mut page, 5), missed);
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
