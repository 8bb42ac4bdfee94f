//! A native select, with its label.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

/// Offers `options`, shows the one at index `chosen`, and reports the index of a new choice.
#[component]
pub fn Select(
    label: &'static str,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    #[prop(into)] on_choice: Callback<(usize,)>,
    /// "no" if the options are names, which a browser's translator should leave alone.
    #[prop(default = "yes")]
    translate: &'static str,
) -> impl IntoView {
    let options = options.into_iter().enumerate().map(|(index, text)| {
        view! { <option prop:selected=move || chosen.get() == Some(index) prop:textContent=text /> }
    });
    let choose = move |event| {
        on_choice.run((event_target::<HtmlSelectElement>(&event).selected_index() as usize,));
    };
    view! {
        <label class="select">
            <span prop:textContent=label />
            <select aria-label=label translate=translate on:change=choose>
                {options.collect_view()}
            </select>
        </label>
    }
}
