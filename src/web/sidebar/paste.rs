//! The box that takes a game from elsewhere.

use leptos::prelude::*;

use crate::app::Message;
use crate::language::text;
use crate::web::controls::{Button, drawn, each};
use crate::web::store::use_store;

#[component]
pub fn Paste() -> impl IntoView {
    let store = use_store();
    let alert = |fault: String| {
        view! { <p class="warning" role="alert" prop:textContent=fault /> }.into_any()
    };
    view! {
        <h3 prop:textContent=text("share.paste").to_owned() />
        <div class="share">
            <textarea
                aria-label=text("share.moves")
                placeholder=text("share.example")
                spellcheck="false"
                on:input=move |event| store.dispatch(Message::MovesTyped(event_target_value(&event)))
            />
            <Button label=text("button.open") sends=Message::OpenMoves />
        </div>
        {drawn(|model| model.paste.fault.clone(), move |fault| each(fault, alert))}
    }
}
