//! A player's card: mark, name, who plays, and score.

use leptos::prelude::*;

use super::name_field::NameField;
use crate::app::board::geometry;
use crate::language::{say, text};
use crate::rules::Mark;
use crate::web::controls::aria;
use crate::web::store::use_store;

/// A player's card. The `children` say who plays the side.
#[component]
pub fn PlayerCard(mark: Mark, children: Children) -> impl IntoView {
    let card = use_store().select(move |model| model.card(mark));
    let score = Memo::new(move |_| card.read().score.to_string());
    view! {
        <div
            class="card"
            data-piece=move || card.read().piece.style()
            class:winner=move || card.read().has_won
            role="group"
            aria-label=say("name.player", &[("mark", &mark)])
            aria-current=move || aria(card.read().is_to_move)
        >
            <svg viewBox=move || if card.read().piece.is_a_stone() { "-50 -50 100 100" } else { "-38 -38 76 76" } aria-hidden="true">
                <path class="mark" data-piece=move || card.read().piece.style() d=move || format!("M0 0{}", geometry::of_piece(card.read().piece)) />
            </svg>
            <NameField mark card />
            {children()}
            <span class="score">
                <span class="unseen" prop:textContent=format!("{} ", text("card.score")) />
                <span data-score="" prop:textContent=score />
            </span>
        </div>
    }
}

/// Who plays a side, where that cannot be chosen.
#[component]
pub fn Role(mark: Mark) -> impl IntoView {
    let role = use_store().select(move |model| text(model.card(mark).side.played_by).to_owned());
    view! { <p class="played-by" prop:textContent=role /> }
}
