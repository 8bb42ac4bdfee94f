//! The player's record in each game, with Auto's rank over time.

use leptos::prelude::*;

use crate::app::my_games::Record;
use crate::web::store::use_store;

#[component]
pub fn Records() -> impl IntoView {
    let store = use_store();
    let records = move || {
        store.read(|model| Record::all(model.my_games.entries(), |it| model.play.rank_on(it)))
    };
    let draw = |record: Record| {
        let graph = record.graph().map(|(path, words)| {
            view! {
                <svg viewBox=Record::VIEW_BOX preserveAspectRatio="none" aria-hidden="true">
                    <path d=path />
                </svg>
                <small prop:textContent=words />
            }
        });
        view! {
            <div class="record">
                <h3 prop:textContent=record.name() />
                <p prop:textContent=record.results() />
                {graph}
            </div>
        }
    };
    move || records().into_iter().map(draw).collect_view()
}
