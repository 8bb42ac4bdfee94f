//! The rows of cells.

use leptos::prelude::*;

use super::cell::Cell;
use crate::app::CellState;
use crate::language::{say, text};
use crate::rules::Shape;
use crate::web::controls::each;

#[component]
pub fn Grid(shape: Shape, cells: Vec<RwSignal<CellState>>) -> impl IntoView {
    // Without a label, a row is read out as the names of all its cells.
    let row = |(row, cells): (usize, &[RwSignal<CellState>])| {
        view! {
            <g role="row" aria-label=say("board.row", &[("number", &shape.row_number(row))])>
                {each(cells, |&state| view! { <Cell shape state /> }.into_any())}
            </g>
        }
        .into_any()
    };
    view! {
        <g role="grid" aria-label=text("board.name")>
            {each(cells.chunks(shape.columns()).enumerate(), row)}
        </g>
    }
}
