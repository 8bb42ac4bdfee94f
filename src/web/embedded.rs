//! What stands beside the board when the page is embedded in another.

use leptos::prelude::*;

use super::browser::address;
use super::sidebar::Messages;
use super::store::use_store;
use super::toolbar::Toolbar;
use crate::language::text;

#[component]
pub fn EmbeddedSidebar() -> impl IntoView {
    let link = use_store().select(|model| address::link_to(&model.link().fragment));
    view! {
        <div class="sidebar">
            <h1 class="unseen" prop:textContent=text("start.title") />
            <Messages />
            <div class="embedded-tools">
                <Toolbar />
                <a href=link target="_blank" prop:textContent=text("embed.whole-game") />
            </div>
        </div>
    }
}
