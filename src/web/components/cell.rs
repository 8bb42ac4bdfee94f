//! One cell: a tile that is also a button, and the mark that is drawn over it.

use leptos::prelude::*;
use tictactoe::rules::{Mark, Shape};
use tictactoe::wording::{advice, play};

use crate::web::labels::{self, CELL};
use crate::web::look::Look;
use crate::web::outlines;
use crate::web::scene::Note;

/// The button is the `rect`, since WebKit can neither show focus on a `g` nor click one.
/// Its id is the cell's name, which is how the board knows where an event came from.
#[component]
pub fn Tile(shape: Shape, look: Look) -> impl IntoView {
    let (x, y) = labels::centre(shape, look.cell);
    let class = match look.mark {
        None => "tile free",
        Some(_) if look.is_winning => "tile won",
        Some(_) => "tile",
    };
    view! {
        <g role="gridcell">
            <rect
                id=shape.name(look.cell)
                class=class
                role="button"
                x=x - CELL / 2
                y=y - CELL / 2
                width=CELL
                height=CELL
                rx=if labels::is_roomy(shape) { 12 } else { 0 }
                tabindex=if look.is_cursor { 0 } else { -1 }
                aria-label=name(shape, look)
            />
        </g>
    }
}

fn name(shape: Shape, look: Look) -> String {
    let name = play::cell(&shape.name(look.cell), look.mark, look.is_last, look.is_winning);
    match look.note {
        Some(Note::Priority(priority)) => format!("{name}, {}", advice::priority(priority)),
        Some(Note::Outcome(verdict)) => format!("{name}, {}", advice::verdict(shape, verdict)),
        Some(Note::MoveNumber(number)) => format!("{name}, move {number}"),
        None => name,
    }
}

#[component]
pub fn CellMark(shape: Shape, look: Look) -> impl IntoView {
    let last = if look.is_last { " last" } else { "" };
    let won = if look.is_winning { " won" } else { "" };
    look.mark.map(|mark| {
        let class = format!("mark {}{last}{won}", mark_class(mark));
        view! { <path class=class pathLength="100" d=outlines::mark(shape, look.cell, mark) /> }
    })
}

pub const fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}
