//! The board: an SVG grid of cells.

use leptos::prelude::*;
use tictactoe::rules::Shape;

use super::cell::{BoardCell, Look};
use super::drawing::{Drawings, labels_view};
use super::{Page, board_input};
use crate::web::labels::{self, CELL};

#[component]
pub fn Board(page: Page, shape: Shape) -> impl IntoView {
    let pointer = page.pointer;
    let margin = labels::margin(shape);
    let [width, height] =
        [shape.columns(), shape.rows()].map(|cells| cells as i32 * CELL + 2 * margin);
    // The cells' events are heard out here: a focus listener inside the SVG would be a tab stop.
    view! {
        <div
            class="stage"
            on:click=move |event| board_input::click(pointer, shape, &event)
            on:mousedown=move |event| board_input::press(pointer, &event)
            on:keydown=move |event| board_input::key(page, shape, &event)
            on:focusin=move |event| board_input::focus(pointer, shape, &event)
            on:pointerover=move |event| board_input::hover(pointer, shape, &event)
            on:pointerdown=move |event| board_input::hover(pointer, shape, &event)
            on:pointerleave=move |_| pointer.hover(None)
        >
            <svg
                class=if labels::is_roomy(shape) { "board" } else { "board crowded" }
                viewBox=format!("-{margin} -{margin} {width} {height}")
                role="none"
            >
                <g role="grid" aria-label="Board">
                    {(0..shape.rows()).map(|row| view! { <Row page shape row /> }).collect_view()}
                </g>
                <g class="drawings" aria-hidden="true">
                    {labels_view(labels::coordinates(shape))}
                    <Drawings page shape />
                </g>
            </svg>
        </div>
    }
}

/// Every memo wakes at every move, so there is one for a row rather than a cell.
/// Leptos then changes only the attributes that differ, and the cell in focus keeps it.
#[component]
fn Row(page: Page, shape: Shape, row: usize) -> impl IntoView {
    let looks = Memo::new(move |_| {
        let (scene, cursor) = (page.scene.read(), page.pointer.cursor(shape));
        let cells = (0..shape.columns()).filter_map(|column| shape.cell(column, row));
        cells.map(|cell| Look::of(cell, &scene, cursor)).collect::<Vec<_>>()
    });
    view! {
        <g role="row" aria-label=format!("Row {}", shape.row_number(row))>
            {move || looks.get().into_iter().map(|look| view! { <BoardCell shape look /> }).collect_view()}
        </g>
    }
}
