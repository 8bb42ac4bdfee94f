//! Whose scores the cards show, and the count of draws.

use leptos::prelude::*;

use crate::language::say;
use crate::web::store::use_store;

#[component]
pub fn Scores() -> impl IntoView {
    let store = use_store();
    let whose = store.select(|model| model.players().whose_scores());
    let draws =
        store.select(|model| say("score.draws", &[("draws", &model.players().tally.draws)]));
    view! {
        <p>
            <span prop:textContent=whose />
            <span class="draws" prop:textContent=draws />
        </p>
    }
}
