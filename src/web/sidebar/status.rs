//! Whose turn it is or who has won, and the lines of help under that.

use leptos::prelude::*;

use crate::app::{Message, Model, StatusView};
use crate::web::controls::{Button, drawn, each};
use crate::web::store::use_store;

#[component]
pub fn Status() -> impl IntoView {
    let store = use_store();
    let colour = move || store.read(|model| model.ending().map_or("", |ending| ending.class()));
    let status = store.select(Model::status_view);
    let part = move |of: fn(&StatusView) -> &String| Memo::new(move |_| of(&status.read()).clone());
    let button = |(label, sends): (&'static str, Message)| {
        view! { <Button label sends class="primary action" /> }.into_any()
    };
    view! {
        <div class=move || format!("status {} {}", status.read().tone, colour())>
            <div>
                <p class="headline" role="status">
                    <span class="unseen" prop:textContent=part(|view| &view.announcement) />
                    <span prop:textContent=part(|view| &view.headline[0]) />
                    <bdi translate="no" prop:textContent=part(|view| &view.headline[1]) />
                    <span prop:textContent=part(|view| &view.headline[2]) />
                </p>
                <div aria-live="polite">
                    <p class="help" prop:textContent=part(|view| &view.help) />
                    <p class="help" prop:textContent=part(|view| &view.legend) />
                    <p class="unseen" prop:textContent=part(|view| &view.spoken_sums) />
                </div>
                <div class="pause" style=("--pause", move || format!("{}ms", status.read().pause_millis)) />
            </div>
            {drawn(move |_| status.read().action.clone(), move |action| each(action, button))}
        </div>
    }
}
