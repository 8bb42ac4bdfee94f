//! A checkbox that looks like a switch, with its label.

use leptos::prelude::*;

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_flip: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span prop:textContent=label />
            <input
                type="checkbox"
                prop:checked=is_on
                on:change=move |event| on_flip.run((event_target_checked(&event),))
            />
        </label>
    }
}
