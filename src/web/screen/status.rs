//! Whose turn it is or who has won, with a line of help and any buttons that belong to it.

use leptos::prelude::*;

use crate::app::screen::{self, Tone};
use crate::app::{Message, Model};
use crate::language::text;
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
    let is_a_moment = move || matches!(tone.get(), Tone::Moment(_));
    view! {
        <div
            class="status"
            role=move || is_a_moment().then_some("region")
            aria-label=move || is_a_moment().then(|| text("moment.name"))
            class:moment=is_a_moment
            class:good=move || tone.get() == Tone::Moment(true)
            class:showing=move || tone.get() == Tone::Showing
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
