//! A native select, with its label.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use super::parts::each;
use crate::app::Message;
use crate::web::store::use_store;

/// Offers `options`, shows the one at index `chosen`, and sends the index of a new choice.
#[component]
pub fn Select(
    label: &'static str,
    options: Vec<String>,
    chosen: Memo<Option<usize>>,
    sends: Box<dyn Fn(usize) -> Message>,
    /// "no" if the options are names, which a translator should leave alone.
    #[prop(default = "yes")]
    translate: &'static str,
) -> impl IntoView {
    let store = use_store();
    let option = |(index, text)| {
        view! { <option prop:selected=move || chosen.get() == Some(index) prop:textContent=text /> }
            .into_any()
    };
    let choose = move |event| {
        store.dispatch(sends(event_target::<HtmlSelectElement>(&event).selected_index() as usize));
    };
    view! {
        <label class="select">
            <span prop:textContent=label.to_owned() />
            <select aria-label=label translate=translate on:change=choose>
                {each(options.into_iter().enumerate(), option)}
            </select>
        </label>
    }
}
