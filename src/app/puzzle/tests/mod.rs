mod days;
mod levels;
mod list;
mod own;
mod solving;

use super::list::PuzzleList;
use super::position::{Puzzle, Task};
use crate::app::tests::page::*;
use crate::engine::DefenceResult;
use crate::rules::Cell;

const LIST: &str = include_str!("../../../../public/app/puzzles.txt");

const SHOW_ME: puzzle::Message = puzzle::Message::Attempt(exercise::Message::ShowMe);
const HINT: puzzle::Message = puzzle::Message::Attempt(exercise::Message::Hint);

fn list() -> PuzzleList {
    PuzzleList::read(LIST).unwrap()
}

fn first_of(area: usize, task: Task) -> Puzzle {
    list().0.into_iter().find(|it| (it.game.shape().area(), it.task) == (area, task)).unwrap()
}

fn open(number: usize) -> Page {
    let mut page = Page::open("moves=b2&o=easy&board=3x3");
    page.wait_until_idle();
    page.follow(&format!("#puzzle={number}"));
    page.wait_until_idle();
    page
}

fn on_board(page: &Page) -> Puzzle {
    page.model.place.puzzles().unwrap().session().unwrap().puzzle.clone()
}

fn send(page: &mut Page, message: impl Into<Message>) {
    page.send(message);
    page.wait_until_idle();
}

fn play(page: &mut Page, cell: Cell) {
    send(page, board::Message::Chosen(cell));
}

/// Plays a first move that is wrong, and takes it back.
fn miss(page: &mut Page, which: usize) {
    let Puzzle { game, answer, .. } = on_board(page);
    play(page, game.board().free_cells().filter(|&cell| cell != answer).nth(which).unwrap());
    page.press("Try again");
}

/// The moves that `Show me` plays, watched in a copy of the browser.
fn shown(page: &Page) -> Vec<Cell> {
    let mut copy = Page::tab(&page.disk().clone());
    send(&mut copy, Navigation::Reloaded(page.model.bookmark()));
    send(&mut copy, SHOW_ME);
    copy.game().moves()[page.count()..].to_vec()
}

fn solve(page: &mut Page) {
    shown(page).into_iter().step_by(2).for_each(|cell| play(page, cell));
    assert_eq!(page.status(), "Solved!", "puzzle {}", on_board(page).number);
}

fn reloaded(page: &Page) -> Page {
    let mut again = page.reloaded();
    again.wait_until_idle();
    again
}
