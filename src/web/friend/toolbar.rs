//! The buttons of a match.

use leptos::prelude::*;

use crate::app::friend::Message;
use crate::app::{Navigation, Sheet};
use crate::language::text;
use crate::web::controls::{Button, icons};
use crate::web::store::use_store;

#[component]
pub fn MatchToolbar() -> impl IntoView {
    let is_under_way = use_store().select(|model| model.allows(&Message::Resign.into()));
    view! {
        <div class="toolbar wordy">
            <Show when=move || is_under_way.get() fallback=|| view! { <AfterAGame /> }>
                <Button label=text("button.take-back") sends=Message::TakeBack icon=icons::UNDO />
                <Button label=text("button.resign") sends=Message::Resign icon=icons::RESIGN />
            </Show>
            <Button label=text("button.share") sends=Navigation::ToggleSheet(Sheet::Share) icon=icons::SHARE />
            <Button label=text("button.back") sends=Navigation::Leave icon=icons::BACK />
        </div>
    }
}

#[component]
fn AfterAGame() -> impl IntoView {
    view! {
        <Button label=text("button.new-game") sends=Message::NextGame icon=icons::NEW_GAME class="primary" />
        <Button label=text("button.review") sends=Message::Review icon=icons::REVIEW id="review" />
    }
}
