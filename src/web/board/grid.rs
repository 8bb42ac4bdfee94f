//! The rows of cells.

use leptos::prelude::*;

use super::cell::Cell;
use crate::app::CellState;
use crate::language::{say, text};
use crate::rules::Shape;

#[component]
pub fn Grid(shape: Shape, cells: Vec<RwSignal<CellState>>) -> impl IntoView {
    // Without a label, a row is read out as the names of all its cells.
    let row = |(row, cells): (usize, &[RwSignal<CellState>])| {
        view! {
            <g role="row" aria-label=say("board.row", &[("number", &shape.row_number(row))])>
                {cells.iter().map(|&state| view! { <Cell shape state /> }).collect_view()}
            </g>
        }
    };
    view! {
        <g role="grid" aria-label=text("board.name")>
            {cells.chunks(shape.columns()).enumerate().map(row).collect_view()}
        </g>
    }
}
