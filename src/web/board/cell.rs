//! One cell: a tile that is also a button.

use leptos::prelude::*;

use super::input;
use crate::app::geometry::{self, CELL};
use crate::app::{CellState, Message};
use crate::rules::Shape;
use crate::web::store::use_store;

/// The button is the `rect`, since WebKit can neither show focus on a `g` nor click one.
#[component]
pub fn Cell(shape: Shape, state: RwSignal<CellState>) -> impl IntoView {
    let store = use_store();
    let cell = state.get_untracked().cell;
    let (x, y) = geometry::centre(shape, cell);
    let class = move || {
        String::from(match state.get() {
            CellState { mark: None, .. } => "tile free",
            CellState { is_winning: true, .. } => "tile won",
            _ => "tile",
        })
    };
    let tab_index = move || String::from(if state.get().is_cursor { "0" } else { "-1" });
    let click = move |event| match input::is_rough(store, &event) {
        true => store.dispatch(Message::CellTouched(cell)),
        false => store.dispatch(Message::CellChosen(cell)),
    };
    view! {
        <g role="gridcell">
            <rect
                id=shape.name(cell)
                class=class
                role="button"
                x=x - CELL / 2
                y=y - CELL / 2
                width=CELL
                height=CELL
                rx=if geometry::is_roomy(shape) { 12 } else { 0 }
                tabindex=tab_index
                aria-label=move || state.get().name(shape)
                on:click=click
            />
        </g>
    }
}
