//! Whose scores the cards show, and the count of draws.

use leptos::prelude::*;

use crate::language::say;
use crate::web::store::use_store;

#[component]
pub fn Scores() -> impl IntoView {
    let players = use_store().select(|model| model.screen().players());
    let draws = move || say("score.draws", &[("draws", &players.read().tally.draws)]);
    view! {
        <p>
            <span prop:textContent=move || players.read().whose_scores() />
            <span class="draws" prop:textContent=draws />
        </p>
    }
}
