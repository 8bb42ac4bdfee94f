//! The field for a player's name.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::app::{Message, Model, Notice};
use crate::language::text;
use crate::rules::Mark;
use crate::web::browser::text::clip;
use crate::web::controls::{Icon, icons};
use crate::web::store::use_store;

const LONGEST_NAME: usize = 24;

#[component]
pub fn NameField(mark: Mark) -> impl IntoView {
    let store = use_store();
    // While the field has the focus, the default is only its placeholder, so typing replaces it.
    let is_typing = RwSignal::new(false);
    let shown = store.select(move |model| {
        let card = model.card_view(mark);
        if is_typing.get() { card.given_name } else { card.name }
    });
    let is_fixed = move |model: &Model| !model.allows(&Message::Renamed(mark, String::new()));
    let on_input = move |event| {
        let field = event_target::<HtmlInputElement>(&event);
        let name = clip(&field.value(), LONGEST_NAME);
        store.dispatch(Message::Renamed(mark, name.clone()));
        if name != field.value() {
            field.set_value(&name);
            store.dispatch(Message::Notify(Notice::LongName));
        }
    };
    view! {
        <div class="name">
            <input
                type="text"
                aria-label=text("card.name")
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                readonly=move || store.read(is_fixed).then(String::new)
                placeholder=move || store.read(|model| model.card_view(mark).name)
                prop:value=move || shown.get()
                on:input=on_input
                on:focus=move |_| is_typing.set(!store.peek(is_fixed))
                on:blur=move |_| is_typing.set(false)
            />
            <Icon path=icons::PENCIL />
        </div>
    }
}
