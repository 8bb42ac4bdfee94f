use super::*;
use crate::app::puzzle::Progress;
use crate::app::puzzle::maker::proof::after_move;
use crate::engine::{Engine, Limit, PUZZLE_WORK, Rank, Strength};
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

/// Plays the puzzle as one of Auto's ranks would, with no second try.
fn is_solved_by(rank: Rank, engine: &mut Engine, puzzle: &Puzzle) -> bool {
    let mut game = puzzle.game.clone();
    for left in (1..=puzzle.task.moves()).rev() {
        let player = Strength::Rank(rank);
        let cell = engine.choose_as(player, game.board(), game.turn(), Limit::Nodes(0)).unwrap();
        let is_right = match puzzle.task {
            Task::Defend => return cell == puzzle.answer,
            Task::Win(_) => {
                after_move(engine, &game, cell, left, PUZZLE_WORK / 50) == DefenceResult::Fails
            }
        };
        game.play(cell).unwrap();
        if !is_right || game.outcome().is_some() {
            return is_right;
        }
        game.play(engine.defend(&game, left - 1, PUZZLE_WORK).unwrap().cell).unwrap();
    }
    false
}

#[test]
fn solvers_of_three_strengths_each_settle_at_60_to_80_percent() {
    const WARM_UP: usize = 40;
    const COUNTED: usize = 100;
    let list = list();
    for rank in [6, 8, 9] {
        let (engine, mut progress) = (&mut Engine::new(rank as u64, || 0.0), Progress::default());
        progress.game = 2;
        let mut first_tries = Vec::new();
        while first_tries.len() < WARM_UP + COUNTED {
            let puzzle = progress.next(&list, &[]).unwrap();
            let is_new = !progress.has_missed(puzzle.number);
            // One that comes back has been seen solved.
            let is_solved = !is_new || is_solved_by(Rank::new(rank).unwrap(), engine, puzzle);
            first_tries.extend(is_new.then_some(is_solved));
            if is_solved { progress.note_solve(puzzle) } else { progress.note_miss(puzzle) }
        }
        let solved = first_tries[WARM_UP..].iter().filter(|&&is_solved| is_solved).count();
        println!("Puzzles: rank {rank} solves {solved}% at level {}", progress.level(2));
        assert!((60..=80).contains(&solved));
    }
}
