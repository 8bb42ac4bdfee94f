//! The board, as SVG. A cell is one unit wide, so its column and row are also its position.

use leptos::prelude::*;
use tictactoe::rules::{self, Line, Mark, Shape};

use crate::store::Store;

#[component]
pub fn Grid() -> impl IntoView {
    let store: Store = expect_context();
    // A memo tells its readers only when its value changes, so a move does not rebuild the cells.
    let shape = Memo::new(move |_| store.shape());
    let cells = move || {
        let shape = shape.get();
        shape.cells().map(|cell| view! { <Cell shape cell /> }).collect_view()
    };
    let red_lines = move || {
        let game = store.game.read();
        game.winning_lines().map(|line| through(game.shape(), line)).collect::<String>()
    };
    view! {
        <svg viewBox=move || format!("0 0 {0} {0}", shape.get().columns()) role="group" aria-label="Board">
            {cells}
            <path class="strike" d=red_lines />
        </svg>
    }
}

#[component]
fn Cell(shape: Shape, cell: rules::Cell) -> impl IntoView {
    let store: Store = expect_context();
    let (column, row) = shape.locate(cell);
    let mark = move || store.game.read().board().mark(cell);
    let name = move || match mark() {
        Some(mark) => format!("{}, {mark}", shape.name(cell)),
        None => format!("{}, empty", shape.name(cell)),
    };
    view! {
        <g transform=format!("translate({column} {row})")>
            <rect
                width="1"
                height="1"
                class:free=move || store.can_choose(cell)
                role="button"
                tabindex="0"
                aria-label=name
                on:click=move |_| store.choose(cell)
                on:keydown=move |event| if let "Enter" | " " = event.key().as_str() { store.choose(cell) }
            />
            <Show when=move || mark() == Some(Mark::X)>
                <path class="x" d="M.26 .26L.74 .74M.74 .26L.26 .74" />
            </Show>
            <Show when=move || mark() == Some(Mark::O)>
                <circle class="o" cx=".5" cy=".5" r=".27" />
            </Show>
        </g>
    }
}

/// An SVG path from the middle of a line's first cell to the middle of its last.
fn through(shape: Shape, line: Line) -> String {
    let (first, last) = line.ends();
    let ((x1, y1), (x2, y2)) = (shape.locate(first), shape.locate(last));
    format!("M{x1}.5 {y1}.5L{x2}.5 {y2}.5")
}
