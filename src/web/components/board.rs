//! The board: an SVG grid of cells, and the keys that move round it.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use tictactoe::rules::{Cell, Shape};

use super::Page;
use super::cell::{BoardCell, cell_id};
use super::drawing::{Drawings, labels_view};
use crate::web::browser::dom;
use crate::web::labels::{self, CELL};

#[component]
pub fn Board(page: Page, shape: Shape) -> impl IntoView {
    let margin = labels::margin(shape);
    let [width, height] =
        [shape.columns(), shape.rows()].map(|cells| cells as i32 * CELL + 2 * margin);
    let row_view = move |row| {
        let cells = (0..shape.columns()).filter_map(|column| shape.cell(column, row));
        view! {
            <g role="row" aria-label=format!("Row {}", shape.row_number(row))>
                {cells.map(|cell| view! { <BoardCell page shape cell /> }).collect_view()}
            </g>
        }
    };
    view! {
        <svg
            class=if labels::is_roomy(shape) { "board" } else { "board crowded" }
            viewBox=format!("-{margin} -{margin} {width} {height}")
            role="none"
        >
            <g
                role="grid"
                aria-label="Board"
                on:keydown=move |event| on_key(page, shape, &event)
                on:pointerleave=move |_| page.pointer.hovered.set(None)
            >
                {(0..shape.rows()).map(row_view).collect_view()}
            </g>
            <g class="drawings" aria-hidden="true">
                {labels_view(labels::coordinates(shape))}
                <Drawings page shape />
            </g>
        </svg>
    }
}

/// SVG elements get no click from the keyboard, so the grid listens for them all.
fn on_key(page: Page, shape: Shape, event: &KeyboardEvent) {
    let Some(cursor) = page.pointer.cursor(shape) else { return };
    // In a review the arrows step through the game instead.
    if event.alt_key() || event.meta_key() || page.reviewer.is_open() {
        return;
    }
    match event.key().as_str() {
        "Enter" | " " => page.pointer.play(cursor),
        key => match destination(shape, cursor, key, event.ctrl_key()) {
            Some(cell) => dom::focus(&cell_id(cell)),
            None => return,
        },
    }
    event.prevent_default();
}

fn destination(shape: Shape, from: Cell, key: &str, with_control: bool) -> Option<Cell> {
    let (column, row) = shape.locate(from);
    let (right, bottom) = (shape.columns() - 1, shape.rows() - 1);
    match key {
        "ArrowLeft" => shape.cell(column.saturating_sub(1), row),
        "ArrowRight" => shape.cell(right.min(column + 1), row),
        "ArrowUp" => shape.cell(column, row.saturating_sub(1)),
        "ArrowDown" => shape.cell(column, bottom.min(row + 1)),
        "Home" => shape.cell(0, if with_control { 0 } else { row }),
        "End" => shape.cell(right, if with_control { bottom } else { row }),
        _ => None,
    }
}
