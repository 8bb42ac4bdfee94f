//! The link to the game on the board, and ways to send it.

use leptos::prelude::*;
use tictactoe::formats::link;
use tictactoe::wording::notices;

use super::button::Button;
use super::live;
use crate::web::browser::{address, dom, sharing};
use crate::web::store::Store;

#[component]
pub fn Share(store: Store) -> impl IntoView {
    let link = move || {
        format!(
            "{}#{}",
            address::page(),
            link::write(store.series().game(), store.series().players())
        )
    };
    // The link that was last copied, and whether that worked.
    let copied = RwSignal::new(None);
    let copy = move || {
        sharing::copy(&link(), move |worked| {
            // The sheet may have closed by the time that the browser answers.
            copied.try_set(Some((link(), worked)));
            if !worked {
                dom::focus("link");
            }
        });
    };
    let help = move || match copied.get().filter(|(copied, _)| *copied == link()) {
        Some((_, true)) => notices::COPIED,
        Some((_, false)) => notices::COPY_BY_HAND,
        None => notices::SEND_LINK,
    };
    let select_all =
        |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let send = Button::new("Send…", move || sharing::open_share_sheet(&link()));
    view! {
        <div class="share">
            <input
                id="link"
                type="text"
                aria-label="Link"
                readonly
                prop:value=live::text(link)
                on:focus=select_all
            />
            {Button::new("Copy", copy).class("primary").view()}
            {sharing::has_share_sheet().then(|| send.view())}
        </div>
        <p class="help" aria-live="polite">{live::text(help)}</p>
    }
}
