//! In a puzzle, the choice of another and the count of those solved.

use leptos::prelude::*;

use crate::app::{self, Model, PuzzleMessage};
use crate::language::text;
use crate::web::controls::{Select, drawn};
use crate::web::store::use_store;

#[component]
pub fn PuzzleList() -> impl IntoView {
    let store = use_store();
    let chosen = store.select(|model| model.mode.puzzle_index());
    let draw = move |list: app::PuzzleList| {
        let sends = Box::new(|index| PuzzleMessage::Picked(index).into());
        view! {
            <p prop:textContent=list.progress />
            <Select label=text("puzzle.name") options=list.titles chosen sends />
        }
        .into_any()
    };
    view! { <div class="scores">{drawn(Model::puzzle_list, draw)}</div> }
}
