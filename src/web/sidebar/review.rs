//! The review's controls and findings, which take the toolbar's place.

use leptos::prelude::*;

use super::graph::Graph;
use crate::app::{Message, Model, ReviewMessage};
use crate::web::controls::{Button, icons};
use crate::web::store::use_store;

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let store = use_store();
    let review = move || store.read(Model::review_view);
    let findings = store.select(|model| model.review_view().findings);
    let finding = |(index, label): (usize, String)| view! { <Button label sends=ReviewMessage::GoTo(index) /> };
    view! {
        <section class="review" aria-label="Review">
            <div class="findings">
                <h2>{move || review().title.to_owned()}</h2>
                <p class="help">{move || review().progress}</p>
                <div aria-live="polite">{move || findings.get().into_iter().map(finding).collect_view().into_any()}</div>
            </div>
            <div class="standing">
                <Graph />
                <Button label="Show me" sends=Message::ShowMe icon=icons::SHOW />
            </div>
            <div class="steps">
                <Button label="First move" sends=ReviewMessage::First icon=icons::FIRST class="icon-only leap" />
                <Button label="Previous move" sends=ReviewMessage::Previous icon=icons::PREVIOUS class="icon-only" id="previous-move" />
                <Button label="Next move" sends=ReviewMessage::Next icon=icons::NEXT class="icon-only" />
                <Button label="Last move" sends=ReviewMessage::Last icon=icons::LAST class="icon-only leap" />
                <Button label="Play from here" sends=ReviewMessage::PlayFromHere class="primary" />
                <Button label="Close review" sends=ReviewMessage::Close icon=icons::CLOSE class="icon-only" />
            </div>
        </section>
    }
}
