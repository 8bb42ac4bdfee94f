//! The link to the game or the match on the board, and ways to send it.

use leptos::ev::FocusEvent;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::app::{Message, Model};
use crate::language::text;
use crate::web::browser::{address, sharing};
use crate::web::controls::{Button, each};
use crate::web::store::use_store;

#[component]
pub fn Share() -> impl IntoView {
    let store = use_store();
    let link = store.select(|model| address::link_to(&model.link()));
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="share">
            <input id="link" type="text" aria-label=text("share.link") readonly prop:value=move || link.get() on:focus=select_all />
            <Button label=text("button.copy") sends=Message::CopyLink class="primary" />
            {each(sharing::has_share_sheet().then_some(Message::SendLink), |sends| view! { <Button label=text("button.send") sends /> }.into_any())}
        </div>
        <p class="help" aria-live="polite" prop:textContent=store.select(Model::link_help) />
        <p class="warning" hidden=!address::is_loopback() prop:textContent=text("share.loopback").to_owned() />
    }
}
