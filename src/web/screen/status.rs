//! Whose turn it is or who has won, and the lines of help under that.

use leptos::prelude::*;

use crate::app::board::Piece;
use crate::app::screen::{self, Tone};
use crate::app::{Message, Model};
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn Status() -> impl IntoView {
    let store = use_store();
    let status = store.select(Model::status);
    let ending = move || store.read(Model::result);
    let tone = move || status.read().tone;
    // A screen reader speaks every write to a live region, so each part is written only when it
    // changes.
    let part = move |of: fn(&screen::Status<Message>) -> &String| {
        Memo::new(move |_| of(&status.read()).clone())
    };
    let consequence = part(|status| &status.consequence);
    let spaced = |words: String| if words.is_empty() { words } else { format!(" {words}") };
    let actions = Memo::new(move |_| status.read().actions.clone());
    let button = |(label, sends): (&'static str, Message)| view! { <Button label sends class="primary action" /> };
    let is_long = move || tone() == Tone::Long || actions.read().len() > 1;
    let pause = move || match tone() {
        Tone::Pausing(millis) => Some(format!("{millis}ms")),
        _ => None,
    };
    view! {
        <div
            class="status"
            class:long=is_long
            class:cheered=move || ending().is_some_and(|ending| ending.is_a_persons_win)
            class:thinking=move || tone() == Tone::Thinking
            class:result=move || matches!(tone(), Tone::Result | Tone::Pausing(_))
            class:pausing=move || pause().is_some()
            data-piece=move || store.read(Model::winner).map(Piece::style)
        >
            <div>
                <p class="headline" role="status">
                    <span class="unseen" prop:textContent=part(|status| &status.announcement) />
                    <span prop:textContent=part(|status| &status.headline.before) />
                    <bdi translate="no" prop:textContent=part(|status| &status.headline.name) />
                    <span prop:textContent=part(|status| &status.headline.after) />
                    <small prop:textContent=move || spaced(consequence.get()) />
                </p>
                <div aria-live="polite">
                    <p class="help" prop:textContent=part(|status| &status.help) />
                    <p class="help" prop:textContent=part(|status| &status.legend) />
                    <p class="unseen" prop:textContent=store.select(Model::spoken_sums) />
                </div>
                <div class="pause" style=("--pause", pause) />
            </div>
            {move || actions.get().into_iter().map(button).collect_view()}
        </div>
    }
}
