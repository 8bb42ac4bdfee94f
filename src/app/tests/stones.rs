//! Whoever moves first in gomoku is black, in every place.

use super::page::*;
use crate::app::board::{Piece, PieceSet};
use crate::rules::Mark;
use crate::series::Event;

fn name(page: &Page, cell: &str) -> String {
    page.model.board_view().cells[page.cell(cell).index()].name(page.game().shape())
}

#[test]
fn the_first_to_move_is_black_and_the_page_says_so() {
    let mut page = Page::open("moves=h8i9&board=15x15");
    assert_eq!([name(&page, "h8"), name(&page, "i9")], ["h8, X, black", "i9, O, last move, white"]);
    assert_eq!((page.status(), page.name(Mark::O)), ("Black to move".into(), "White".into()));
    page.send(Event::NewGame);
    assert_eq!(page.model.card(Mark::O).unwrap().piece, Piece::Black);
    page.play("a1 b1 a2 b2 a3 b3 a4 b4 a5");
    assert_eq!((page.status(), page.score()), ("Black wins!".into(), [0, 1]));
    assert_eq!(page.model.status().announcement, "Black played a5. ");
    page.send(play::Message::Review);
    assert_eq!(page.status(), "Move 9 of 9: Black plays a5 and wins");
    assert_eq!(name(&page, "b1"), "b1, X, white");
}

#[test]
fn marks_can_be_chosen_and_other_boards_always_have_them() {
    let mut page = Page::open("moves=h8&board=15x15");
    page.send(settings::Message::PiecesChosen(PieceSet::Marks));
    assert_eq!(name(&page.reloaded(), "h8"), "h8, X, last move");
    for board in ["line=5&board=9x8", "line=6&board=15x15"] {
        assert_eq!(Page::open(board).status(), "Player X to move");
    }
}
