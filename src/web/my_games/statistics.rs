//! The player's results on each board, with Auto's rank over time.

use leptos::prelude::*;

use crate::app::Model;
use crate::app::my_games::Statistics;
use crate::web::store::use_store;

#[component]
pub fn AllStatistics() -> impl IntoView {
    let store = use_store();
    let all = store.select(Model::statistics);
    let draw = |statistics: Statistics| {
        let graph = statistics.graph().map(|(path, words)| {
            view! {
                <svg viewBox=Statistics::VIEW_BOX preserveAspectRatio="none" aria-hidden="true">
                    <path d=path />
                </svg>
                <small prop:textContent=words />
            }
        });
        view! {
            <div class="record">
                <h3 prop:textContent=statistics.name() />
                <p prop:textContent=statistics.results() />
                {graph}
            </div>
        }
    };
    move || all.get().into_iter().map(draw).collect_view()
}
