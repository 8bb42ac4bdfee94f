//! In a puzzle, the choice of another and the count of those solved.

use leptos::prelude::*;

use crate::app::{Model, PuzzleMessage};
use crate::language::text;
use crate::web::controls::Select;
use crate::web::store::use_store;

#[component]
pub fn PuzzleList() -> impl IntoView {
    let store = use_store();
    let list = store.select(Model::puzzle_list);
    let chosen = store.select(|model| model.mode.puzzle_index());
    let on_choose = Callback::new(move |index| store.dispatch(PuzzleMessage::Picked(index)));
    view! {
        <div class="scores">
            <p prop:textContent=Memo::new(move |_| list.get().progress) />
            {move || view! { <Select label=text("puzzle.name") options=list.get().titles chosen on_choose /> }.into_any()}
        </div>
    }
}
