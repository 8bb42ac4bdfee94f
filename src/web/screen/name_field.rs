//! The field for a player's name.

use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::app::{Message, Navigation, Notice, Sheet};
use crate::formats::text::{LONGEST_NAME, clip};
use crate::rules::Mark;
use crate::web::store::use_store;

#[component]
pub fn NameField(label: &'static str, mark: Mark) -> impl IntoView {
    let store = use_store();
    let side = store.select(move |model| Some(model.card(mark)?.side));
    // While the field has the focus, the default is only its placeholder, so typing replaces it.
    let (is_typing, set_typing) = signal(false);
    let name = move || side.get().map(|side| side.name.to_string());
    let shown = Memo::new(move |_| {
        if is_typing.get() { side.get().map(|side| side.given_name) } else { name() }
            .unwrap_or_default()
    });
    let rename = move |event: Event| {
        let field = event_target::<HtmlInputElement>(&event);
        let typed = clip(&field.value(), LONGEST_NAME).to_owned();
        store.dispatch(Message::Renamed(mark, typed.clone()));
        if typed != field.value() {
            field.set_value(&typed);
            store.dispatch(Message::Notify(Notice::LongName));
        }
    };
    // While an input method is composing, Enter only chooses its word.
    let finish_on_enter = move |event: KeyboardEvent| {
        let is_only_for_a_name = store.peek(|model| model.sheet() == Some(Sheet::Player(mark)));
        if event.key() == "Enter" && !event.is_composing() && is_only_for_a_name {
            store.dispatch(Navigation::CloseSheet);
        }
    };
    view! {
        <label class="field">
            <span prop:textContent=label />
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="done"
                placeholder=name
                prop:value=shown
                on:input=rename
                on:keydown=finish_on_enter
                on:focus=move |_| set_typing.set(true)
                on:blur=move |_| { set_typing.try_set(false); }
            />
        </label>
    }
}
