//! A native select, with its label.

use leptos::prelude::*;

use super::live::Live;

/// Offers `options`, showing the one at index `chosen`.
pub fn select(
    label: &'static str,
    options: Vec<String>,
    chosen: Live<Option<usize>>,
    choose: Box<dyn Fn(usize) + Send>,
) -> AnyView {
    let chosen = Memo::new(move |_| chosen());
    let option = |(index, text): (usize, String)| {
        let is_chosen: Live<bool> = Box::new(move || chosen.get() == Some(index));
        view! { <option prop:selected=is_chosen>{text}</option> }
    };
    let on_change = move |event| {
        choose(event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize)
    };
    view! {
        <label class="select">
            <span>{label}</span>
            <select aria-label=label on:change=on_change>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
