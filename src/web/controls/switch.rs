//! A checkbox that looks like a switch, with its label.

use leptos::prelude::*;

use crate::app::{Message, Model};
use crate::web::store::use_store;

#[component]
pub fn Switch(
    label: &'static str,
    is_on: fn(&Model) -> bool,
    sends: fn(bool) -> Message,
) -> impl IntoView {
    let store = use_store();
    view! {
        <label class="switch">
            <span prop:textContent=label.to_owned() />
            <input
                type="checkbox"
                prop:checked=move || store.read(is_on)
                on:change=move |event| store.dispatch(sends(event_target_checked(&event)))
            />
        </label>
    }
}
