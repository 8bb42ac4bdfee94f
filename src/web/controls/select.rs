//! A native select, with its label.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

/// Offers `options`, and shows the one at index `chosen`.
#[component]
pub fn Select(
    label: &'static str,
    options: Vec<String>,
    chosen: Memo<Option<usize>>,
    on_choose: Callback<usize>,
    /// Whether the options are names, which a translator should leave alone.
    #[prop(optional)]
    are_names: bool,
) -> impl IntoView {
    let option = |(index, text)| {
        view! { <option prop:selected=move || chosen.get() == Some(index) prop:textContent=text /> }
    };
    let choose = move |event| {
        on_choose.run(event_target::<HtmlSelectElement>(&event).selected_index() as usize);
    };
    view! {
        <label class="select">
            <span prop:textContent=label.to_owned() />
            <select aria-label=label translate=are_names.then_some("no") on:change=choose>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}
