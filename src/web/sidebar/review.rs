//! The review's controls and findings, which take the toolbar's place.

use leptos::prelude::*;

use super::graph::Graph;
use crate::app::{Message, ReviewMessage};
use crate::language::text;
use crate::web::controls::{Button, drawn, each, icons};
use crate::web::store::use_store;

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let store = use_store();
    let finding = |(index, label): (usize, String)| {
        view! { <Button label sends=ReviewMessage::GoTo(index) /> }.into_any()
    };
    view! {
        <section class="review" aria-label=text("button.review")>
            <div class="findings">
                <h2 prop:textContent=store.select(|model| model.review_view().title.to_owned()) />
                <p class="help" prop:textContent=store.select(|model| model.review_view().progress) />
                <div aria-live="polite">{drawn(|model| model.review_view().findings, move |all| each(all, finding))}</div>
            </div>
            <div class="standing">
                <Graph />
                <Button label=text("button.show-me") sends=Message::ShowMe icon=icons::SHOW />
            </div>
            <div class="steps">
                <Button label=text("button.first-move") sends=ReviewMessage::First icon=icons::FIRST class="icon-only leap" />
                <Button label=text("button.previous-move") sends=ReviewMessage::Previous icon=icons::PREVIOUS class="icon-only" id="previous-move" />
                <Button label=text("button.next-move") sends=ReviewMessage::Next icon=icons::NEXT class="icon-only" />
                <Button label=text("button.last-move") sends=ReviewMessage::Last icon=icons::LAST class="icon-only leap" />
                <Button label=text("button.play-from-here") sends=ReviewMessage::PlayFromHere class="primary" />
                <Button label=text("button.close-review") sends=ReviewMessage::Close icon=icons::CLOSE class="icon-only" />
            </div>
        </section>
    }
}
