//! The field for a player's name.

use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;

use crate::app::screen::Card;
use crate::app::{Message, Notice};
use crate::formats::text::{LONGEST_NAME, clip};
use crate::language::text;
use crate::rules::Mark;
use crate::web::browser::dom;
use crate::web::controls::{Icon, icons};
use crate::web::store::{Store, use_store};

#[component]
pub fn NameField(mark: Mark, card: Memo<Card>) -> impl IntoView {
    let store = use_store();
    let field = NodeRef::<Input>::new();
    let is_fixed = store.select(move |model| !model.allows(&Message::Renamed(mark, String::new())));
    // While the field has the focus, the default is only its placeholder, so typing replaces it.
    let (is_typing, set_typing) = signal(false);
    let name = move || card.read().side.name.to_string();
    let shown =
        Memo::new(move |_| if is_typing.get() { card.get().side.given_name } else { name() });
    let on_input = move |_| rename(store, mark, field);
    // While an input method is composing, Enter only chooses its word.
    let finish_on_enter = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            dom::focus(dom::BOARD_TAB_STOP);
        }
    };
    view! {
        <div class="name">
            <input
                node_ref=field
                type="text"
                aria-label=text("card.name")
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                readonly=is_fixed
                placeholder=name
                prop:value=shown
                enterkeyhint="done"
                on:input=on_input
                on:keydown=finish_on_enter
                on:focus=move |_| set_typing.set(!is_fixed.get())
                on:blur=move |_| set_typing.set(false)
            />
            <Icon path=icons::PENCIL />
        </div>
    }
}

/// Sets a side's name from a text field, cutting the text to the longest name allowed.
pub fn rename(store: Store, mark: Mark, field: NodeRef<Input>) {
    let Some(field) = field.get() else { return };
    let typed = clip(&field.value(), LONGEST_NAME).to_owned();
    store.dispatch(Message::Renamed(mark, typed.clone()));
    if typed != field.value() {
        field.set_value(&typed);
        store.dispatch(Message::Notify(Notice::LongName));
    }
}
