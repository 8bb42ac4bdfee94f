//! A native select, with its label.

use leptos::prelude::*;

/// Offers `options`, showing the one at index `chosen`.
pub fn select(
    label: &'static str,
    options: Vec<String>,
    chosen: Box<dyn Fn() -> Option<usize> + Send>,
    choose: Box<dyn Fn(usize) + Send>,
) -> AnyView {
    let on_change = move |event| {
        choose(event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize)
    };
    // The options come first, as a select cannot show one that it does not have yet.
    let options = options.into_iter().map(|text| view! { <option>{text}</option> }).collect_view();
    let select = leptos::html::select()
        .child(options)
        .attr("aria-label", label)
        .prop("selectedIndex", move || chosen().unwrap_or(0) as u32)
        .on(leptos::ev::change, on_change);
    view! { <label class="select"><span aria-hidden="true">{label}</span>{select}</label> }
        .into_any()
}
