//! In a puzzle, the choice of another and the count of those solved.

use leptos::prelude::*;

use crate::app::{Model, PuzzleMessage};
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
            <p>{move || list.get().progress}</p>
            {move || view! { <Select label="Puzzle" options=list.get().titles chosen on_choose /> }.into_any()}
        </div>
    }
}
