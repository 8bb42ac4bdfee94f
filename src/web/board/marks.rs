//! The Xs and Os, drawn over their cells.

use leptos::prelude::*;

use crate::app::{CellState, geometry};
use crate::rules::{Mark, Shape};
use crate::web::controls::each;

#[component]
pub fn Marks(shape: Shape, cells: Vec<RwSignal<CellState>>) -> impl IntoView {
    let mark = move |state: CellState| {
        let Some(mark) = state.mark else { return ().into_any() };
        let last = if state.is_last { " last" } else { "" };
        let won = if state.is_winning { " won" } else { "" };
        let numbered = if state.is_numbered() { " numbered" } else { "" };
        let class = format!("mark {}{last}{won}{numbered}", class_of(mark));
        view! { <path class=class pathLength="100" d=geometry::mark(shape, state.cell, mark) /> }
            .into_any()
    };
    view! { <g class="marks">{each(cells, |state| (move || mark(state.get())).into_any())}</g> }
}

pub const fn class_of(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}
