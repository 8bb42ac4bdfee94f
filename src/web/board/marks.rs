//! The Xs and Os, drawn over their cells.

use leptos::prelude::*;

use crate::app::board::{CellState, geometry};
use crate::rules::{Mark, Shape};

#[component]
pub fn Marks(shape: Shape, cells: Vec<RwSignal<CellState>>) -> impl IntoView {
    let draw = move |state: CellState| {
        let mark = state.mark?;
        Some(view! {
            <path
                class="mark"
                class:x=mark == Mark::X
                class:o=mark == Mark::O
                class:last=state.is_last
                class:won=state.is_winning
                class:numbered=state.is_numbered()
                pathLength="100"
                d=geometry::mark(shape, state.cell, mark)
            />
        })
    };
    let marks = cells.into_iter().map(|state| move || draw(state.get()));
    view! { <g class="marks">{marks.collect_view()}</g> }
}
