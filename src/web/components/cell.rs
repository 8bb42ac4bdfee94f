//! One cell: a tile that is also a button, and the mark in it.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use tictactoe::rules::{Cell, Mark, Shape};
use tictactoe::wording::{advice, play};

use super::drawing::{mark_class, mark_outline, path_at};
use super::Page;
use crate::web::labels::{self, CELL};
use crate::web::scene::Note;

/// A finger cannot be trusted to hit a cell smaller than this, in CSS pixels.
const SMALLEST_FOR_A_FINGER: f64 = 32.0;

/// All that a cell shows. It is redrawn only when this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Look {
    mark: Option<Mark>,
    is_last: bool,
    is_winning: bool,
    is_cursor: bool,
    note: Option<Note>,
}

impl Look {
    fn of(page: Page, shape: Shape, cell: Cell) -> Self {
        let scene = page.scene.read();
        Self {
            mark: scene.game.board().mark(cell),
            is_last: scene.game.moves().last() == Some(&cell),
            is_winning: scene.is_winning(cell),
            is_cursor: page.pointer.cursor(shape) == Some(cell),
            note: scene.notes.get(cell.index()).copied().flatten(),
        }
    }

    fn class(self) -> String {
        let is_numbered = matches!(self.note, Some(Note::MoveNumber(_)));
        let states = [(self.is_last, " last"), (self.is_winning, " won"), (is_numbered, " numbered")];
        let states: String = states.into_iter().filter_map(|(is_so, class)| is_so.then_some(class)).collect();
        format!("cell {}{states}", self.mark.map_or("free", mark_class))
    }

    fn name(self, shape: Shape, cell: Cell) -> String {
        let name = play::cell(&shape.name(cell), self.mark, self.is_last, self.is_winning);
        match self.note {
            Some(Note::Priority(priority)) => format!("{name}, {}", advice::priority(priority)),
            Some(Note::Outcome(verdict)) => format!("{name}, {}", advice::verdict(shape, verdict)),
            Some(Note::MoveNumber(number)) => format!("{name}, move {number}"),
            None => name,
        }
    }
}

pub fn cell_id(cell: Cell) -> String {
    format!("cell-{}", cell.index())
}

#[component]
pub fn BoardCell(page: Page, shape: Shape, cell: Cell) -> impl IntoView {
    let pointer = page.pointer;
    let look = Memo::new(move |_| Look::of(page, shape, cell));
    let on_pointer = move |event: PointerEvent| {
        pointer.hovered.set((event.pointer_type() != "touch").then_some(cell))
    };
    let on_click = move |event: MouseEvent| {
        pointer.focus(shape, cell);
        // Safari's clicks do not say what made them; but a finger hovers over nothing,
        // and a screen reader's click has no count.
        let by_finger = pointer.hovered.get().is_none() && event.detail() > 0;
        let width = event_target::<web_sys::Element>(&event).get_bounding_client_rect().width();
        if by_finger && width < SMALLEST_FOR_A_FINGER {
            pointer.aim_or_play(cell)
        } else {
            pointer.play(cell)
        }
    };
    let (x, y) = labels::centre(shape, cell);
    // One closure for the whole cell, since each that there is wakes at every move.
    // Leptos updates the elements in place, so the one in focus keeps it.
    move || {
        let look = look.get();
        // The button is the `rect`: WebKit can neither show focus on a `g` nor click one.
        view! {
            <g role="gridcell" class=look.class()>
                <rect
                    id=cell_id(cell)
                    role="button"
                    x=x - CELL / 2
                    y=y - CELL / 2
                    width=CELL
                    height=CELL
                    rx=if labels::is_roomy(shape) { 12 } else { 0 }
                    tabindex=if look.is_cursor { 0 } else { -1 }
                    aria-label=look.name(shape, cell)
                    on:click=on_click
                    on:focus=move |_| pointer.focus(shape, cell)
                    on:pointerenter=on_pointer
                    on:pointerdown=on_pointer
                />
                <path class="mark" pathLength="100" d=look.mark.map(|mark| path_at(shape, cell, mark_outline(mark))) />
            </g>
        }
    }
}
