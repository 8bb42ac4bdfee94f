//! Whose turn it is or who has won, and the lines of help under that.

use leptos::prelude::*;

use crate::app::Model;
use crate::app::screen::Tone;
use crate::rules::{Mark, Outcome};
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn Status() -> impl IntoView {
    let store = use_store();
    let status = store.select(Model::status);
    let outcome = store.select(|model| model.ending().map(|ending| ending.outcome));
    // A screen reader speaks whatever is written here, so each part is written only when it changes.
    let announcement = Memo::new(move |_| status.get().announcement);
    let headline = Memo::new(move |_| status.get().headline);
    let help = Memo::new(move |_| status.get().help);
    let legend = Memo::new(move |_| status.get().legend);
    let action = Memo::new(move |_| status.get().action);
    let tone = Memo::new(move |_| status.read().tone);
    let pause = move || match tone.get() {
        Tone::Pausing(millis) => Some(format!("{millis}ms")),
        _ => None,
    };
    view! {
        <div
            class="status"
            class:long=move || tone.get() == Tone::Long
            class:thinking=move || tone.get() == Tone::Thinking
            class:result=move || matches!(tone.get(), Tone::Result | Tone::Pausing(_))
            class:pausing=move || pause().is_some()
            class:x=move || outcome.get() == Some(Outcome::Won(Mark::X))
            class:o=move || outcome.get() == Some(Outcome::Won(Mark::O))
        >
            <div>
                <p class="headline" role="status">
                    <span class="unseen" prop:textContent=announcement />
                    <span prop:textContent=move || headline.get().before />
                    <bdi translate="no" prop:textContent=move || headline.get().name />
                    <span prop:textContent=move || headline.get().after />
                </p>
                <div aria-live="polite">
                    <p class="help" prop:textContent=help />
                    <p class="help" prop:textContent=legend />
                    <p class="unseen" prop:textContent=store.select(Model::spoken_sums) />
                </div>
                <div class="pause" style=("--pause", pause) />
            </div>
            {move || action.get().map(|(label, sends)| view! { <Button label sends class="primary action" /> })}
        </div>
    }
}
