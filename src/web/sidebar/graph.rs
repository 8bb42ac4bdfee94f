//! A review's graph of who stood better. It is a slider: a tap goes to that move, as the arrow keys do.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::Element;

use crate::app::{Model, ReviewMessage};
use crate::language::text;
use crate::web::controls::each;
use crate::web::store::use_store;

#[component]
pub fn Graph() -> impl IntoView {
    let store = use_store();
    let graph = store.select(Model::review_graph);
    let go = move |event: MouseEvent| {
        let area = event_target::<Element>(&event).get_bounding_client_rect();
        let across = f64::from(event.client_x()) - area.left();
        let count = graph.read_untracked().tapped(across, area.width());
        store.dispatch(ReviewMessage::GoTo(count));
    };
    let layer =
        |(class, path): (&'static str, String)| view! { <path class=class d=path /> }.into_any();
    view! {
        <div class="graph">
            <svg
                role="slider"
                tabindex="0"
                aria-label=text("graph.name")
                aria-valuemin="0"
                aria-valuemax=move || graph.read().moves.to_string()
                aria-valuenow=move || graph.read().at.to_string()
                aria-valuetext=move || graph.get().here
                viewBox=move || graph.get().view_box
                preserveAspectRatio="none"
                on:click=go
            >
                {move || each(graph.get().paths, layer)}
            </svg>
            <p class="unseen" prop:textContent=Memo::new(move |_| graph.get().story) />
        </div>
    }
}
