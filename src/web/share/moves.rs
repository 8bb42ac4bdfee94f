//! The box that takes a game from elsewhere.

use leptos::prelude::*;

use crate::app::Notice;
use crate::app::share::Message;
use crate::language::text;
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn Moves() -> impl IntoView {
    let store = use_store();
    let fault = store.select(|model| model.notices.in_sheet.as_ref().map(Notice::text));
    view! {
        <h3 prop:textContent=text("share.paste") />
        <div class="share">
            <textarea
                aria-label=text("share.moves")
                placeholder=text("share.example")
                spellcheck="false"
                on:input=move |event| store.dispatch(Message::MovesTyped(event_target_value(&event)))
            />
            <Button label=text("button.open") sends=Message::OpenMoves />
        </div>
        {move || fault.get().map(|fault| view! { <p class="warning" role="alert" prop:textContent=fault /> })}
    }
}
