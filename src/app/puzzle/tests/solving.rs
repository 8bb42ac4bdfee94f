use super::PUZZLES;
use crate::app::puzzle::position::Puzzle;
use crate::app::puzzle::text;
use crate::app::tests::page::*;
use crate::rules::Cell;

fn all() -> Vec<Puzzle> {
    text::read(PUZZLES).unwrap()
}

fn open(index: usize) -> Page {
    let mut page = Page::open("moves=b2&o=easy&board=3x3");
    page.send(Navigation::Chosen(Choice::Puzzles));
    page.wait();
    page.send(puzzle::Message::Picked(index));
    page
}

fn index(page: &Page) -> Option<usize> {
    page.model.place.puzzles()?.index()
}

fn open_todays(page: &mut Page, day: usize) {
    page.send(puzzle::Message::Today);
    page.reply(|job| *job == Job::ReadDate, Reply::Date(day));
}

fn first_of(area: usize, moves: u16) -> (usize, Puzzle) {
    let is_it = |(_, each): &(_, Puzzle)| (each.game.shape().area(), each.moves()) == (area, moves);
    all().into_iter().enumerate().find(is_it).unwrap()
}

fn play(page: &mut Page, cell: Cell) {
    page.send(board::Message::Chosen(cell));
    page.wait_until_idle();
}

/// Tries each cell in turn, and takes back those that are refuted.
fn solve_by_trial(page: &mut Page) {
    while page.status() != "Solved!" {
        let cells: Vec<_> = page.game().board().free_cells().collect();
        let is_right = |&cell: &Cell| {
            play(page, cell);
            let is_wrong = page.status() == "Not that way";
            if is_wrong {
                page.press("Try again");
            }
            !is_wrong
        };
        assert!(cells.iter().any(is_right));
    }
}

fn reloaded(page: &Page) -> Page {
    let mut again = page.reloaded();
    again.wait_until_idle();
    again
}

#[test]
fn a_puzzle_on_each_board_is_solved_against_the_defence_and_leaves_the_own_game_alone() {
    for (area, moves) in [(9, 3), (25, 4), (225, 3)] {
        let (index, puzzle) = first_of(area, moves);
        let mut page = open(index);
        let series = page.series().clone();
        assert_eq!(page.status(), format!("Win in {moves} moves"));
        solve_by_trial(&mut page);
        assert_eq!(page.count(), puzzle.game.moves().len() + puzzle.solution.len());
        assert_eq!(page.model.solved.indices, [index]);
        page.send(Navigation::Leave);
        assert_eq!((page.series(), page.moves()), (&series, "b2".into()));
    }
}

#[test]
fn a_wrong_move_is_shown_its_refutation_and_can_be_tried_again() {
    let (index, puzzle) = first_of(25, 2);
    let mut page = open(index);
    for wrong in puzzle.game.board().free_cells().filter(|&cell| cell != puzzle.solution[0]) {
        play(&mut page, wrong);
        let (game, name) = (page.game(), |cell| puzzle.game.shape().name(cell));
        let &[played, reply] = &game.moves()[puzzle.game.moves().len()..] else { panic!() };
        assert!(page.help().contains(&format!("answers {} with {}", name(played), name(reply))));
        assert!(!page.model.screen().is_persons_turn());
        page.press("Try again");
        assert_eq!(page.game(), puzzle.game);
    }
    assert!(page.model.solved.indices.is_empty());
}

#[test]
fn show_me_gives_up_and_solves_nothing() {
    let (index, puzzle) = first_of(225, 4);
    let mut page = open(index);
    play(&mut page, puzzle.solution[0]);
    page.send(puzzle::Message::ShowMe);
    page.wait_until_idle();
    assert_eq!(page.game().moves()[puzzle.game.moves().len()..], puzzle.solution);
    page.press("Done");
    assert_eq!((page.game(), page.model.solved.indices.len()), (puzzle.game, 0));
}

#[test]
fn progress_and_the_open_puzzle_survive_a_reload_and_the_next_is_unsolved() {
    let mut page = open(1);
    solve_by_trial(&mut page);
    page.send(puzzle::Message::Picked(0));
    assert_eq!(reloaded(&page).model.place, page.model.place);
    assert_eq!(Page::tab(page.disk()).place(), PlaceKind::Play);
    solve_by_trial(&mut page);
    page.send(Navigation::Leave);

    let mut page = reloaded(&page);
    assert_eq!(page.place(), PlaceKind::Play);
    page.send(Navigation::Chosen(Choice::Puzzles));
    page.wait();
    assert_eq!(index(&page), Some(2));
    page.send(puzzle::Message::Picked(all().len() - 1));
    page.send(puzzle::Message::Next);
    assert_eq!(index(&page), Some(2));
    assert!(page.model.place.puzzles().unwrap().progress(&page.model.solved).starts_with("2 of "));
}

#[test]
fn todays_puzzle_depends_on_the_date_alone_and_none_comes_again_before_all_have() {
    let (mut page, mut seen) = (open(7), Vec::new());
    for day in 20_813..20_813 + all().len() {
        open_todays(&mut page, day);
        assert!(!seen.contains(&index(&page)));
        seen.push(index(&page));
    }
    let mut other = open(0);
    solve_by_trial(&mut other);
    open_todays(&mut other, 20_813);
    assert_eq!(index(&other), seen[0]);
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
fn a_move_that_cannot_be_checked_is_not_called_wrong() {
    let (index, puzzle) = first_of(9, 2);
    let mut page = open(index);
    page.send(board::Message::Chosen(puzzle.solution[0]));
    page.fail_the_engine();
    assert_eq!((page.status(), page.notices()), ("Not checked".into(), &[Notice::NoAdvice][..]));
    page.press("Try again");
    assert_eq!((page.game(), page.notices()), (puzzle.game, &[][..]));
}

#[test]
fn a_reload_keeps_the_moves_made_and_a_refutation() {
    let (index, puzzle) = first_of(25, 3);
    let mut page = open(index);
    play(&mut page, puzzle.solution[0]);
    for status in ["Win in 2 moves", "Not that way"] {
        let again = reloaded(&page);
        assert_eq!((again.count(), again.status()), (page.count(), status.into()));
        let wrong = page.game().board().free_cells().find(|cell| !puzzle.solution.contains(cell));
        play(&mut page, wrong.unwrap());
    }
}
