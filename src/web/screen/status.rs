//! Whose turn it is or who has won, with one line of help and up to two buttons.

use leptos::prelude::*;

use crate::app::screen::{self, Tone};
use crate::app::{Message, Model};
use crate::web::controls::Controls;
use crate::web::store::use_store;

#[component]
pub fn Status() -> impl IntoView {
    let store = use_store();
    let status = store.select(Model::status);
    let tone = Memo::new(move |_| status.read().tone);
    // A screen reader speaks every write to a live region, so each part is written only when it
    // changes.
    let part = move |of: fn(&screen::Status<Message>) -> &String| {
        Memo::new(move |_| of(&status.read()).clone())
    };
    let consequence = part(|status| &status.consequence);
    let spaced = |words: String| if words.is_empty() { words } else { format!(" {words} ") };
    let controls = Memo::new(move |_| status.read().actions.clone());
    let pause = move || match tone.get() {
        Tone::Pausing(millis) => Some(format!("{millis}ms")),
        _ => None,
    };
    view! {
        <div
            class="status"
            class:with-actions=move || !controls.read().is_empty()
            class:thinking=move || tone.get() == Tone::Thinking
            class:result=move || matches!(tone.get(), Tone::Result | Tone::Pausing(_))
            class:pausing=move || pause().is_some()
            style=("--pause", pause)
        >
            <div class="actions"><Controls controls /></div>
            <div role="status">
                <span class="unseen" prop:textContent=part(|status| &status.announcement) />
                <div class="headline">
                    <p>
                        <span prop:textContent=part(|status| &status.headline.before) />
                        <bdi translate="no" prop:textContent=part(|status| &status.headline.name) />
                        <span prop:textContent=part(|status| &status.headline.after) />
                    </p>
                </div>
                <span class="consequence" prop:textContent=move || spaced(consequence.get()) />
            </div>
            <span aria-live="polite">
                <span class="help" prop:textContent=part(|status| &status.help) />
                <span class="unseen" prop:textContent=store.select(Model::spoken_sums) />
            </span>
        </div>
    }
}
