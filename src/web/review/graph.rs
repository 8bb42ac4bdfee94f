//! A review's graph of who stood better. It is a slider: a tap goes to that move, as the arrow keys do.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::svg::Svg;

use super::select::select;
use crate::app::Model;
use crate::app::review::{self, Message};
use crate::language::text;
use crate::rules::Mark;
use crate::web::board::PieceIcon;
use crate::web::store::use_store;

#[component]
pub fn Graph() -> impl IntoView {
    let store = use_store();
    let drawing = NodeRef::<Svg>::new();
    let graph = select(review::Graph::of);
    let pieces = store.select(Model::pieces);
    let piece = move |mark| pieces.get()[mark];
    let go = move |event: MouseEvent| {
        let Some(drawing) = drawing.get() else { return };
        let area = drawing.get_bounding_client_rect();
        let count = graph.read().tapped(f64::from(event.client_x()) - area.left(), area.width());
        store.dispatch(Message::GoTo(count));
    };
    view! {
        <div class="graph">
            {move || Mark::BOTH.map(|mark| view! { <PieceIcon piece=piece(mark) /> })}
            <svg
                node_ref=drawing
                class="bars"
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
                <path class="unjudged" d=move || graph.read().paths.unjudged.clone() />
                {Mark::BOTH.map(|mark| view! {
                    <g data-piece=move || piece(mark).style()>
                        <path d=move || graph.read().paths.guessed[mark].clone() />
                        <path class="proved" d=move || graph.read().paths.proved[mark].clone() />
                    </g>
                })}
                <path class="here" d=move || graph.read().paths.here.clone() />
                <path class="mistakes" d=move || graph.read().paths.mistakes.clone() />
            </svg>
            <p class="unseen" prop:textContent=move || graph.get().story />
        </div>
    }
}
