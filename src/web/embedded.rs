//! What stands beside the board when the page is embedded in another.

use leptos::prelude::*;

use super::browser::address;
use super::controls::Button;
use super::sidebar::Messages;
use super::store::use_store;
use super::toolbar::Toolbar;
use crate::app::Message;
use crate::language::text;

#[component]
pub fn EmbeddedSidebar() -> impl IntoView {
    let store = use_store();
    let link = store.select(|model| address::link_to(&model.link().fragment));
    let moves_given = store.peek(|model| model.game().moves().len());
    let has_moved = store.select(move |model| model.game().moves().len() > moves_given);
    // An embedded page leaves its link in the address.
    let start =
        || Some(address::fragment()).filter(|it| !it.is_empty()).unwrap_or_else(address::query);
    view! {
        <div class="sidebar">
            <h1 class="unseen" prop:textContent=text("start.title") />
            <Messages />
            <div class="embedded-tools">
                <Toolbar />
                <Show when=move || has_moved.get()>
                    <Button key="button.restart" sends=Message::LinkOpened(start()) class="icon-only" />
                </Show>
                <a href=link target="_blank" prop:textContent=text("embed.whole-game") />
            </div>
        </div>
    }
}
