//! The rows of cells.

use leptos::prelude::*;

use super::cell::Cell;
use super::input::Input;
use crate::app::board::CellState;
use crate::language::{say, text};
use crate::rules::Shape;

#[component]
pub fn Grid(shape: Shape, input: Input, cells: Vec<RwSignal<CellState>>) -> impl IntoView {
    // Without a label, a row is read out as the names of all its cells.
    let rows = cells.chunks(shape.columns()).enumerate().map(|(row, cells)| {
        view! {
            <g role="row" aria-label=say("board.row", &[("number", &shape.row_number(row))])>
                {cells.iter().map(|&state| view! { <Cell shape input state /> }).collect_view()}
            </g>
        }
    });
    view! { <g role="grid" aria-label=text("board.name")>{rows.collect_view()}</g> }
}
