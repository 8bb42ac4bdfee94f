//! The board: an SVG grid of cells, and a second SVG over it for the marks.
//!
//! A browser repaints an SVG whole. Kept apart, the cells need no repaint for a move.

use leptos::prelude::*;
use tictactoe::rules::Shape;

use super::cell::{CellMark, Tile};
use super::drawing::{Drawings, labels_view};
use super::{Page, board_input, live};
use crate::web::labels::{self, CELL};
use crate::web::look::{self, Look};
use crate::web::outlines;

#[component]
pub fn Board(page: Page, shape: Shape) -> impl IntoView {
    let pointer = page.pointer;
    let margin = labels::margin(shape);
    let [width, height] =
        [shape.columns(), shape.rows()].map(|cells| cells as i32 * CELL + 2 * margin);
    let view_box = format!("-{margin} -{margin} {width} {height}");
    let looks = look::follow(page.scene, pointer, shape);
    let rows = looks.chunks(shape.columns()).enumerate();
    let rows = rows.map(|(row, looks)| view! { <Row shape row looks=looks.to_vec() /> });
    let marks = looks.iter().map(|&look| move || view! { <CellMark shape look=look.get() /> });
    // The last move's highlight lies over its tile, so that the tile need not change.
    let last_tile = move || {
        let scene = page.scene.read();
        let last = scene.game.moves().last().filter(|_| scene.winning_lines.is_empty());
        last.map(|&cell| outlines::tile(shape, cell))
    };
    // The cells' events are heard out here: a focus listener inside the SVG would be a tab stop.
    view! {
        <div
            class=if labels::is_roomy(shape) { "stage" } else { "stage crowded" }
            on:click=move |event| board_input::click(pointer, shape, &event)
            on:mousedown=move |event| board_input::press(pointer, &event)
            on:keydown=move |event| board_input::key(page, shape, &event)
            on:focusin=move |event| board_input::focus(pointer, shape, &event)
            on:pointerover=move |event| board_input::hover(pointer, shape, &event)
            on:pointerdown=move |event| board_input::hover(pointer, shape, &event)
            on:pointerleave=move |_| pointer.hover(None)
        >
            <svg class="board" viewBox=view_box.clone() role="none">
                <g aria-hidden="true">{labels_view(labels::coordinates(shape))}</g>
                <g role="grid" aria-label="Board">{rows.collect_view()}</g>
            </svg>
            <svg class="drawings" viewBox=view_box aria-hidden="true">
                <path class="tile" d=live::attribute(last_tile) />
                <g class="marks">{marks.collect_view()}</g>
                <Drawings page shape />
            </svg>
        </div>
    }
}

/// Leptos changes only the attributes that differ, so the tile in focus keeps it.
#[component]
fn Row(shape: Shape, row: usize, looks: Vec<RwSignal<Look>>) -> impl IntoView {
    let tile = |look: RwSignal<Look>| move || view! { <Tile shape look=look.get() /> };
    view! {
        <g role="row" aria-label=format!("Row {}", shape.row_number(row))>
            {looks.into_iter().map(tile).collect_view()}
        </g>
    }
}
