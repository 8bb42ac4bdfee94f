//! What stands beside the board when the page is embedded in another.

use leptos::prelude::*;

use super::alerts::Alerts;
use super::browser::address;
use super::controls::{Button, icons};
use super::screen::Status;
use super::store::use_store;
use crate::language::text;
use crate::series::Event;

#[component]
pub fn EmbeddedSidebar() -> impl IntoView {
    let link = use_store().select(|model| address::link_to(&model.link().fragment));
    view! {
        <div class="sidebar">
            <h1 class="unseen" prop:textContent=text("start.title") />
            <div class="messages">
                <Status />
                <Alerts />
            </div>
            <div class="embedded-tools">
                <Button label=text("button.undo") sends=Event::Undo icon=icons::UNDO />
                <a href=link target="_blank" prop:textContent=text("embed.whole-game") />
            </div>
        </div>
    }
}
