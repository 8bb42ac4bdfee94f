//! A checkbox that looks like a switch, with its label.

use leptos::prelude::*;

use super::face::Face;

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_flip: Callback<(bool,)>,
    /// A line of explanation under the label.
    #[prop(optional)]
    detail: &'static str,
    #[prop(optional)] face: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="row switch">
            {face.map(|face| view! { <Face face /> })}
            <span prop:textContent=label />
            <small prop:textContent=detail />
            <input
                type="checkbox"
                aria-label=label
                prop:checked=is_on
                on:change=move |event| on_flip.run((event_target_checked(&event),))
            />
        </label>
    }
}
