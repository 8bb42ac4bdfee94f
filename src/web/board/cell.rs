//! One cell: a tile that is also a button.

use leptos::prelude::*;

use super::input::Input;
use crate::app::board::CellState;
use crate::app::board::geometry::{self, CELL};
use crate::rules::Shape;

/// The button is the `rect`, since WebKit can neither show focus on a `g` nor click one.
#[component]
pub fn Cell(shape: Shape, input: Input, state: RwSignal<CellState>) -> impl IntoView {
    let cell = state.get_untracked().cell;
    let (x, y) = geometry::centre(shape, cell);
    let (gap, radius) = geometry::gap_and_radius(shape);
    let class = move || match state.get() {
        CellState { mark: None, .. } => "tile free",
        CellState { is_winning: true, .. } => "tile won",
        _ => "tile",
    };
    view! {
        <g role="gridcell">
            <rect
                id=shape.name(cell)
                class=class
                role="button"
                x=x - CELL / 2 + gap
                y=y - CELL / 2 + gap
                width=CELL - 2 * gap
                height=CELL - 2 * gap
                rx=radius
                tabindex=move || if state.get().is_cursor { "0" } else { "-1" }
                aria-label=move || state.get().name(shape)
                on:click=move |event| input.click(cell, &event)
            />
        </g>
    }
}
