//! A review's graph of who stood better. It is a slider: a tap goes to that move, as the arrow keys do.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::svg::Svg;

use crate::app::review::{self, Message};
use crate::language::text;
use crate::rules::Mark;
use crate::web::store::use_store;

#[component]
pub fn Graph() -> impl IntoView {
    let store = use_store();
    let drawing = NodeRef::<Svg>::new();
    let graph =
        store.select(|model| model.place.review().map(review::Graph::of).unwrap_or_default());
    let go = move |event: MouseEvent| {
        let Some(drawing) = drawing.get() else { return };
        let area = drawing.get_bounding_client_rect();
        let count = graph.read().tapped(f64::from(event.client_x()) - area.left(), area.width());
        store.dispatch(Message::GoTo(count));
    };
    view! {
        <div class="graph">
            <svg
                node_ref=drawing
                role="slider"
                tabindex="0"
                aria-label=text("graph.name")
                aria-valuemin="0"
                aria-valuemax=move || graph.read().moves
                aria-valuenow=move || graph.read().at
                aria-valuetext=move || graph.get().here
                viewBox=move || graph.get().view_box
                preserveAspectRatio="none"
                on:click=go
            >
                <path class="unjudged" d=move || graph.read().paths.unjudged.clone() />
                <path class="x" d=move || graph.read().paths.guessed[Mark::X].clone() />
                <path class="o" d=move || graph.read().paths.guessed[Mark::O].clone() />
                <path class="x proved" d=move || graph.read().paths.proved[Mark::X].clone() />
                <path class="o proved" d=move || graph.read().paths.proved[Mark::O].clone() />
                <path class="here" d=move || graph.read().paths.here.clone() />
                <path class="mistakes" d=move || graph.read().paths.mistakes.clone() />
            </svg>
            <p class="unseen" prop:textContent=move || graph.get().story />
        </div>
    }
}
