use super::page::*;
use crate::app::{Choice, Effect, Job, Message, Mode, Notice, PuzzleMessage, Reply};
use crate::formats::{puzzles, save};
use crate::puzzle::Puzzle;
use crate::rules::Cell;

fn all() -> Vec<Puzzle> {
    puzzles::read(PUZZLES).unwrap()
}

fn open(index: usize) -> Page {
    let mut page = Page::open("moves=b2&o=easy&board=3x3");
    page.send(Message::Chosen(Choice::Puzzles));
    page.wait();
    page.send(PuzzleMessage::Picked(index));
    page
}

fn first_of(area: usize, moves: u16) -> (usize, Puzzle) {
    let is_it = |(_, each): &(_, Puzzle)| (each.game.shape().area(), each.moves()) == (area, moves);
    all().into_iter().enumerate().find(is_it).unwrap()
}

fn play(page: &mut Page, cell: Cell) {
    page.send(Message::CellChosen(cell));
    page.wait_until_idle();
}

/// Tries each cell in turn, and takes back those that are refuted.
fn solve_by_trial(page: &mut Page) {
    while page.status() != "Solved!" {
        let cells: Vec<_> = page.model.game().board().free_cells().collect();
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

fn reloaded(page: &Page, by_another_tab: bool) -> Page {
    let mut again = Page::open("");
    let save = Box::new(save::read_all(&save::write_all(&page.model.save())).unwrap());
    again.send(Message::Loaded { save, by_another_tab });
    again.wait();
    again
}

#[test]
fn a_puzzle_on_each_board_is_solved_against_the_defence_and_leaves_the_own_game_alone() {
    for (area, moves) in [(9, 3), (25, 4), (225, 3)] {
        let (index, puzzle) = first_of(area, moves);
        let mut page = open(index);
        let series = page.model.series.clone();
        assert_eq!(page.status(), format!("Win in {moves} moves"));
        solve_by_trial(&mut page);
        assert_eq!(page.count(), puzzle.game.moves().len() + puzzle.solution.len());
        assert_eq!(page.model.solved.indices, [index]);
        page.send(Message::Leave);
        assert_eq!((&page.model.series, page.moves()), (&series, "b2".into()));
    }
}

#[test]
fn a_wrong_move_is_shown_its_refutation_and_can_be_tried_again() {
    let (index, puzzle) = first_of(25, 2);
    let mut page = open(index);
    for wrong in puzzle.game.board().free_cells().filter(|&cell| cell != puzzle.solution[0]) {
        play(&mut page, wrong);
        let (game, name) = (page.model.game(), |cell| puzzle.game.shape().name(cell));
        let &[played, reply] = &game.moves()[puzzle.game.moves().len()..] else { panic!() };
        assert!(page.help().contains(&format!("answers {} with {}", name(played), name(reply))));
        assert!(!page.model.is_persons_turn());
        page.press("Try again");
        assert_eq!(page.model.game(), puzzle.game);
    }
    assert!(page.model.solved.indices.is_empty());
}

#[test]
fn show_me_gives_up_and_solves_nothing() {
    let (index, puzzle) = first_of(225, 4);
    let mut page = open(index);
    play(&mut page, puzzle.solution[0]);
    page.send(Message::ShowMe);
    page.wait_until_idle();
    assert_eq!(page.model.game().moves()[puzzle.game.moves().len()..], puzzle.solution);
    page.press("Done");
    assert_eq!((page.model.game(), page.model.solved.indices.len()), (puzzle.game, 0));
}

#[test]
fn progress_and_the_open_puzzle_survive_a_reload_and_the_next_is_unsolved() {
    let mut page = open(1);
    solve_by_trial(&mut page);
    page.send(PuzzleMessage::Picked(0));
    assert_eq!(reloaded(&page, false).model.mode, page.model.mode);
    assert_eq!(reloaded(&page, true).model.mode, Mode::Playing);
    solve_by_trial(&mut page);
    page.send(Message::Leave);

    let mut page = reloaded(&page, false);
    assert_eq!(page.model.mode, Mode::Playing);
    page.send(Message::Chosen(Choice::Puzzles));
    page.wait();
    assert_eq!(page.model.mode.puzzle_index(), Some(2));
    page.send(PuzzleMessage::Picked(all().len() - 1));
    page.send(PuzzleMessage::Next);
    assert_eq!(page.model.mode.puzzle_index(), Some(2));
    assert!(page.model.puzzle_list().progress.starts_with("2 of "));
}

#[test]
fn todays_puzzle_depends_on_the_date_alone_and_none_comes_again_before_all_have() {
    let (mut page, mut seen) = (open(7), Vec::new());
    assert_eq!(page.send(PuzzleMessage::Today), [Effect::ReadDate]);
    for day in 20_813..20_813 + all().len() {
        page.send(PuzzleMessage::DateRead(day));
        assert!(!seen.contains(&page.model.mode.puzzle_index()));
        seen.push(page.model.mode.puzzle_index());
    }
    let mut other = open(0);
    solve_by_trial(&mut other);
    other.send(PuzzleMessage::DateRead(20_813));
    assert_eq!(other.model.mode.puzzle_index(), seen[0]);
}

#[test]
fn a_list_that_cannot_be_had_is_reported_in_the_players_own_game() {
    for reply in [Reply::Failed, Reply::Fetched("".into()), Reply::Fetched("<html> hi".into())] {
        let mut page = Page::open(FRIENDS);
        page.send(Message::Chosen(Choice::Puzzles));
        page.reply(|job| *job == Job::FetchPuzzles, reply);
        assert_eq!((&page.model.mode, page.notices()), (&Mode::Playing, &[Notice::NoPuzzles][..]));
        page.send(Message::Chosen(Choice::Puzzles));
        assert_eq!(page.notices(), []);
    }
}

#[test]
fn a_move_that_cannot_be_checked_is_not_called_wrong() {
    let (index, puzzle) = first_of(9, 2);
    let mut page = open(index);
    page.send(Message::CellChosen(puzzle.solution[0]));
    page.fail_the_engine();
    assert_eq!((page.status(), page.notices()), ("Not checked".into(), &[Notice::NoAdvice][..]));
    page.press("Try again");
    assert_eq!((page.model.game(), page.notices()), (puzzle.game, &[][..]));
}
