//! Whose turn it is or who has won, and the lines of help under that.

use leptos::prelude::*;

use crate::app::{Message, Model};
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn Status() -> impl IntoView {
    let store = use_store();
    let colour = move || store.read(|model| model.ending().map_or("", |ending| ending.class()));
    let status = store.select(Model::status_view);
    let action = Memo::new(move |_| status.read().action.clone());
    let button = |(label, sends): (&'static str, Message)| view! { <Button label sends class="primary action" /> };
    view! {
        <div class=move || format!("status {} {}", status.read().tone, colour())>
            <div>
                <p class="headline" role="status">
                    <span class="unseen">{move || status.read().announcement.clone()}</span>
                    <bdi>{move || status.read().name.clone()}</bdi>
                    {move || status.read().words.clone()}
                </p>
                <div aria-live="polite">
                    <p class="help">{move || status.read().help.clone()}</p>
                    <p class="help">{move || status.read().legend.clone()}</p>
                    <p class="unseen">{move || status.read().spoken_sums.clone()}</p>
                </div>
                <div class="pause" style=("--pause", move || format!("{}ms", status.read().pause_millis)) />
            </div>
            {move || action.get().map(button).into_any()}
        </div>
    }
}
