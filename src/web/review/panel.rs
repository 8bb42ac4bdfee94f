//! The review's panel: the best moves, the findings, the graph and the moves played.

use leptos::prelude::*;

use super::graph::Graph;
use super::lists::{BestMoves, Findings, MovesPlayed};
use crate::language::text;

#[component]
pub fn ReviewPanel() -> impl IntoView {
    view! {
        <section class="study" tabindex="-1" aria-label=text("button.review")>
            <BestMoves />
            <Findings />
            <Graph />
            <MovesPlayed />
        </section>
    }
}
