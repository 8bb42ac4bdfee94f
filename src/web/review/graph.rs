//! A review's graph of the chances. It is a slider: a tap goes to that move, as the arrow keys do.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::svg::Svg;

use super::select::select;
use crate::app::review::{self, Message};
use crate::language::text;
use crate::web::store::use_store;

/// The graph, and how far the review has got. It takes the focus when a review opens.
#[component]
pub fn Study() -> impl IntoView {
    let has_a_graph = select(|review, _| review.has_advice() && !review.is_practising());
    view! {
        <section class="study" tabindex="-1" aria-label=text("button.review")>
            <Show when=move || has_a_graph.get()>
                <Graph />
                <p class="progress" prop:textContent=select(|review, _| review.progress()) />
            </Show>
        </section>
    }
}

#[component]
fn Graph() -> impl IntoView {
    let store = use_store();
    let drawing = NodeRef::<Svg>::new();
    let graph = select(review::Graph::of);
    let go = move |event: MouseEvent| {
        let Some(drawing) = drawing.get() else { return };
        let area = drawing.get_bounding_client_rect();
        let count = graph.read().tapped(f64::from(event.client_x()) - area.left(), area.width());
        store.dispatch(Message::GoTo(count));
    };
    view! {
        <svg
            node_ref=drawing
            class="graph"
            role="slider"
            tabindex="0"
            aria-label=text("graph.name")
            aria-valuemin=move || graph.read().start
            aria-valuemax=move || graph.read().moves
            aria-valuenow=move || graph.read().at
            aria-valuetext=move || graph.get().here
            viewBox=move || graph.get().view_box
            preserveAspectRatio="none"
            on:click=go
        >
            <path class="chances" d=move || graph.get().paths.chances />
            <path class="here" d=move || graph.get().paths.here />
            <path class="dots" d=move || graph.get().paths.mistakes />
            <path class="dots good" d=move || graph.get().paths.good_moves />
        </svg>
        <p class="unseen" prop:textContent=move || graph.get().story />
    }
}
