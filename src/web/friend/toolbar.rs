//! The buttons of a match.

use leptos::prelude::*;

use crate::app::friend::{Message, OpenMatch};
use crate::app::{Navigation, Sheet};
use crate::language::text;
use crate::web::controls::{Button, icons};
use crate::web::store::use_store;

#[component]
pub fn MatchToolbar() -> impl IntoView {
    let is_over = use_store().select(|model| model.allows(&Message::NextGame.into()));
    view! {
        <div class="toolbar">
            <Show when=move || is_over.get() fallback=|| view! { <DuringAGame /> }>
                <Button label=text("button.new-game") sends=Message::NextGame icon=icons::NEW_GAME class="primary" />
                <Button label=text("button.review") sends=Message::Review icon=icons::REVIEW id="review" />
            </Show>
            <Button label=text("button.share") sends=Navigation::ToggleSheet(Sheet::Share) icon=icons::SHARE />
            <Button label=text("button.back") sends=Navigation::Leave icon=icons::BACK />
        </div>
    }
}

/// Resign is not where New game was, so that a double tap on that cannot give up the next game.
#[component]
fn DuringAGame() -> impl IntoView {
    let number = use_store()
        .select(|model| model.place.open_match().map(OpenMatch::game_number).unwrap_or_default());
    view! {
        <p class="help game-number" prop:textContent=number />
        <Button label=text("button.resign") sends=Message::Resign icon=icons::RESIGN />
    }
}
