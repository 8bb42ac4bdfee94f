//! A player's card: mark, name, who plays, and score.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::name_field::NameField;
use crate::app::{Model, OwnMessage, geometry};
use crate::rules::Mark;
use crate::series::{Event, Player};
use crate::web::board::marks::class_of;
use crate::web::controls::{Select, aria};
use crate::web::store::use_store;

#[component]
pub fn PlayerCard(mark: Mark) -> impl IntoView {
    let store = use_store();
    let card = move || store.read(|model| model.card_view(mark));
    view! {
        <div
            class=format!("card {}", class_of(mark))
            role="group"
            aria-label=format!("Player {mark}")
            aria-current=move || aria(card().is_to_move)
        >
            <svg viewBox="-38 -38 76 76" aria-hidden="true">
                <path class="mark" d=format!("M0 0{}", geometry::of_mark(mark)) />
            </svg>
            <NameField mark />
            <Show
                when=move || store.read(Model::is_in_own_games)
                fallback=move || view! { <p class="played-by">{move || card().played_by.to_owned()}</p> }
            >
                <PlayedBy mark />
            </Show>
            <span class="score">
                <span class="unseen">"Score "</span>
                <span data-score="">{move || card().score.to_string()}</span>
            </span>
        </div>
    }
}

#[component]
fn PlayedBy(mark: Mark) -> impl IntoView {
    let store = use_store();
    let options = Player::all().map(|player| player.name().into()).collect();
    let chosen = store.select(move |model| {
        Player::all().position(|player| player == model.series.players()[mark])
    });
    let on_choose = Callback::new(move |index| {
        if let Some(player) = Player::all().nth(index) {
            store.dispatch(Event::PlayerChosen(mark, player));
        }
    });
    // Arrow keys choose each level that they pass, so it waits until they are done.
    let browse = move |is_browsing| store.dispatch(OwnMessage::BrowsingPlayers(is_browsing));
    view! {
        <div
            class="played-by"
            on:keydown=move |event: KeyboardEvent| browse(event.key() != "Enter")
            on:pointerdown=move |_| browse(false)
            on:focusout=move |_| browse(false)
        >
            <Select label="Played by" options chosen on_choose />
        </div>
    }
}
