//! The box that takes a game from elsewhere.

use leptos::prelude::*;

use crate::app::Message;
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn Paste() -> impl IntoView {
    let store = use_store();
    let fault = move || store.read(|model| model.paste.fault.clone());
    view! {
        <h3>"Or open a game from elsewhere"</h3>
        <div class="share">
            <textarea
                aria-label="Moves"
                placeholder="h8 i9 h9, or a link"
                spellcheck="false"
                on:input=move |event| store.dispatch(Message::MovesTyped(event_target_value(&event)))
            />
            <Button label="Open" sends=Message::OpenMoves />
        </div>
        {move || fault().map(|fault| view! { <p class="warning" role="alert">{fault}</p> }).into_any()}
    }
}
