//! A review's findings, and the buttons that step through it.

use leptos::prelude::*;

use super::graph::Graph;
use crate::app::review::{Message, Review};
use crate::language::text;
use crate::web::controls::{Button, icons};
use crate::web::store::use_store;

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let review =
        use_store().select(|model| model.place.review().map(Review::view).unwrap_or_default());
    view! {
        <section class="review" aria-label=text("button.review")>
            <div class="findings">
                <h2 prop:textContent=move || review.read().title />
                <p class="help" prop:textContent=move || review.get().progress />
                <div aria-live="polite">
                    <For each=move || review.get().findings key=|finding| finding.clone() let((index, label))>
                        <Button label sends=Message::GoTo(index) />
                    </For>
                </div>
            </div>
            <div class="standing">
                <Graph />
                <Button label=text("button.show-me") sends=Message::ShowMe icon=icons::SHOW />
            </div>
            <div class="steps">
                <Button label=text("button.first-move") sends=Message::First icon=icons::FIRST class="icon-only leap" />
                <Button label=text("button.previous-move") sends=Message::Previous icon=icons::PREVIOUS class="icon-only" id="previous-move" />
                <Button label=text("button.next-move") sends=Message::Next icon=icons::NEXT class="icon-only" />
                <Button label=text("button.last-move") sends=Message::Last icon=icons::LAST class="icon-only leap" />
                <Button label=text("button.play-from-here") sends=Message::PlayFromHere class="primary" />
                <Button label=text("button.close-review") sends=Message::Close icon=icons::CLOSE class="icon-only" />
            </div>
        </section>
    }
}
