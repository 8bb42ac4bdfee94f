//! A player's card: mark, name, who plays, and score.

use leptos::prelude::*;

use super::name_field::NameField;
use super::played_by::PlayedBy;
use crate::app::{Model, geometry};
use crate::language::{say, text};
use crate::rules::Mark;
use crate::web::board::marks::class_of;
use crate::web::controls::{aria, drawn};
use crate::web::store::use_store;

#[component]
pub fn PlayerCard(mark: Mark) -> impl IntoView {
    let store = use_store();
    let card = move || store.read(|model| model.card_view(mark));
    let played_by = move |can_choose| {
        match can_choose {
        true => view! { <PlayedBy mark /> }.into_any(),
        false => view! { <p class="played-by" prop:textContent=store.select(move |model| model.card_view(mark).played_by.to_owned()) /> }.into_any(),
    }
    };
    view! {
        <div
            class=move || format!("card {} {}", class_of(mark), if card().has_won { "winner" } else { "" })
            role="group"
            aria-label=say("name.player", &[("mark", &mark)])
            aria-current=move || aria(card().is_to_move)
        >
            <svg viewBox="-38 -38 76 76" aria-hidden="true">
                <path class="mark" d=format!("M0 0{}", geometry::of_mark(mark)) />
            </svg>
            <NameField mark />
            {drawn(Model::is_in_own_games, played_by)}
            <span class="score">
                <span class="unseen" prop:textContent=format!("{} ", text("card.score")) />
                <span data-score="" prop:textContent=store.select(move |model| model.card_view(mark).score.to_string()) />
            </span>
        </div>
    }
}
