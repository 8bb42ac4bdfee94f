//! A native select, with its label.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use crate::language::text;

/// Offers `options`, shows the one at index `chosen`, and reports the index of a new choice.
#[component]
pub fn Select(
    label: &'static str,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    #[prop(into)] on_choice: Callback<(usize,)>,
    /// How many of the last options only a programmer wants. They stand under their own heading.
    #[prop(optional)]
    for_programmers: usize,
    /// "no" if the options are names, which a browser's translator should leave alone.
    #[prop(default = "yes")]
    translate: &'static str,
) -> impl IntoView {
    let option = |(index, text): (usize, String)| {
        view! { <option prop:selected=move || chosen.get() == Some(index) prop:textContent=text /> }
    };
    let mut options: Vec<_> = options.into_iter().enumerate().map(option).collect();
    let apart = options.split_off(options.len() - for_programmers);
    let choose = move |event| {
        on_choice.run((event_target::<HtmlSelectElement>(&event).selected_index() as usize,));
    };
    view! {
        <label class="field select">
            <span prop:textContent=label />
            <select aria-label=label translate=translate on:change=choose>
                {options}
                {(for_programmers > 0).then(|| view! { <optgroup label=text("settings.programmers")>{apart}</optgroup> })}
            </select>
        </label>
    }
}
