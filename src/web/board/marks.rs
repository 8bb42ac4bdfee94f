//! The marks or the stones, drawn over their cells, with an SVG for each row.

use leptos::prelude::*;

use crate::app::board::{CellState, geometry};
use crate::rules::Shape;

#[component]
pub fn Marks(
    shape: Shape,
    cells: Vec<RwSignal<CellState>>,
    view_box: Memo<String>,
) -> impl IntoView {
    let draw = move |state: CellState| {
        let piece = state.piece?;
        let shade = piece.is_a_stone().then(|| geometry::shade(shape, state.cell));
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
            {shade.map(|shade| view! { <path class="shade" d=shade /> })}
        })
    };
    let rows = cells.chunks(shape.columns()).map(|row| {
        let marks = row.iter().map(|&state| move || draw(state.get()));
        view! { <svg class="drawings" viewBox=view_box>{marks.collect_view()}</svg> }
    });
    view! { <div class="marks" aria-hidden="true">{rows.collect_view()}</div> }
}
