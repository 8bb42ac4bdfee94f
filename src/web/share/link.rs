//! The link to the game or the match on the board, and ways to send it.

use leptos::html::Input;
use leptos::prelude::*;

use crate::app::share::Message;
use crate::language::text;
use crate::web::browser::{address, date, sharing};
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn Link() -> impl IntoView {
    let store = use_store();
    let field = NodeRef::<Input>::new();
    let link = store.select(|model| sharing::in_full(&model.link_field()));
    let help = store.select(|model| model.link_help());
    let select_all = move |_| {
        if let Some(field) = field.get() {
            field.select();
        }
    };
    view! {
        <div class="group share">
            <input node_ref=field id="link" type="text" aria-label=text("share.link") readonly prop:value=link on:focus=select_all />
            <Button key="button.copy" sends=Message::Copy class="primary" />
            <Show when=sharing::has_share_sheet>
                <Button key="button.send" sends=Message::Send />
            </Show>
            <p class="help" aria-live="polite" prop:textContent=help />
        </div>
        <p class="warning" hidden=!address::is_loopback() prop:textContent=text("share.loopback") />
    }
}

#[component]
pub fn SaveAsSgf() -> impl IntoView {
    let date = use_store().select(|model| {
        let date =
            model.time_of_the_game().map(date::day_of).map(date::in_figures).unwrap_or_default();
        model.allows(&Message::SaveAsSgf(date.clone()).into()).then_some(date)
    });
    move || {
        date.get()
            .map(|date| view! { <Button key="button.save-sgf" sends=Message::SaveAsSgf(date) /> })
    }
}
