//! The marks or the stones, drawn over their cells.

use leptos::prelude::*;

use crate::app::board::{CellState, geometry};
use crate::rules::Shape;

#[component]
pub fn Marks(shape: Shape, cells: Vec<RwSignal<CellState>>) -> impl IntoView {
    let draw = move |state: CellState| {
        let piece = state.piece?;
        Some(view! {
            <path
                class="mark"
                class:last=state.is_last
                class:won=state.is_winning
                class:numbered=state.is_numbered()
                data-piece=piece.style()
                pathLength="100"
                d=geometry::piece(shape, state.cell, piece)
            />
        })
    };
    let marks = cells.into_iter().map(|state| move || draw(state.get()));
    view! { <g class="marks">{marks.collect_view()}</g> }
}
