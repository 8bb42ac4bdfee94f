//! One cell: a tile that is also a button, and the mark in it.

use leptos::prelude::*;
use tictactoe::rules::{Cell, Mark, Shape};
use tictactoe::wording::{advice, play};

use super::drawing::{mark_class, mark_outline, path_at};
use crate::web::labels::{self, CELL};
use crate::web::scene::{Note, Scene};

/// All that a cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    cell: Cell,
    mark: Option<Mark>,
    is_last: bool,
    is_winning: bool,
    is_cursor: bool,
    note: Option<Note>,
}

impl Look {
    pub fn of(cell: Cell, scene: &Scene, cursor: Option<Cell>) -> Self {
        Self {
            cell,
            mark: scene.game.board().mark(cell),
            is_last: scene.game.moves().last() == Some(&cell),
            is_winning: scene.is_winning(cell),
            is_cursor: cursor == Some(cell),
            note: scene.notes.get(cell.index()).copied().flatten(),
        }
    }

    fn class(self) -> String {
        let is_numbered = matches!(self.note, Some(Note::MoveNumber(_)));
        let states =
            [(self.is_last, " last"), (self.is_winning, " won"), (is_numbered, " numbered")];
        let states: String =
            states.into_iter().filter_map(|(is_so, class)| is_so.then_some(class)).collect();
        format!("cell {}{states}", self.mark.map_or("free", mark_class))
    }

    fn name(self, shape: Shape) -> String {
        let name = play::cell(&shape.name(self.cell), self.mark, self.is_last, self.is_winning);
        match self.note {
            Some(Note::Priority(priority)) => format!("{name}, {}", advice::priority(priority)),
            Some(Note::Outcome(verdict)) => format!("{name}, {}", advice::verdict(shape, verdict)),
            Some(Note::MoveNumber(number)) => format!("{name}, move {number}"),
            None => name,
        }
    }
}

/// The button is the `rect`, since WebKit can neither show focus on a `g` nor click one.
/// Its id is the cell's name, which is how the board knows where an event came from.
#[component]
pub fn BoardCell(shape: Shape, look: Look) -> impl IntoView {
    let (x, y) = labels::centre(shape, look.cell);
    let mark = look.mark.map(|mark| path_at(shape, look.cell, mark_outline(mark)));
    view! {
        <g role="gridcell" class=look.class()>
            <rect
                id=shape.name(look.cell)
                role="button"
                x=x - CELL / 2
                y=y - CELL / 2
                width=CELL
                height=CELL
                rx=if labels::is_roomy(shape) { 12 } else { 0 }
                tabindex=if look.is_cursor { 0 } else { -1 }
                aria-label=look.name(shape)
            />
            <path class="mark" pathLength="100" d=mark />
        </g>
    }
}
