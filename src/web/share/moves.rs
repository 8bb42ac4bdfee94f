//! The box that takes a game from elsewhere.

use leptos::prelude::*;

use crate::app::share::Message;
use crate::language::text;
use crate::web::controls::Button;
use crate::web::screen::SheetAlert;
use crate::web::store::use_store;

#[component]
pub fn Moves() -> impl IntoView {
    let store = use_store();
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
        <SheetAlert />
    }
}
