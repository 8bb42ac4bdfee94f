//! `Analyse`, and what it opens: the best moves, the other tools, and the moves played.

use leptos::prelude::*;

use super::lists::{BestMoves, MovesPlayed};
use super::select::select;
use crate::app::{Message, Model};
use crate::web::controls::{Button, Controls};
use crate::web::store::use_store;

#[component]
pub fn AnalyseButton(#[prop(into)] sends: Message) -> impl IntoView {
    let is_on = select(|review, _| review.is_analysing);
    let is_practising = select(|review, _| review.is_practising());
    view! {
        <Button
            key="button.analyse"
            sends
            attr:aria-pressed=move || is_on.get().to_string()
            class:withheld=is_practising
        />
    }
}

#[component]
pub fn Analysis() -> impl IntoView {
    let is_open = select(|review, _| review.shows_analysis());
    let has_advice = select(|review, _| review.has_advice());
    let controls = use_store().select(Model::analysis_tools);
    view! {
        <div class="analysis" class:open=is_open>
            <Show when=move || is_open.get() && has_advice.get()><BestMoves /></Show>
            <div class="tools"><Controls controls /></div>
            <Show when=move || is_open.get()><MovesPlayed /></Show>
        </div>
    }
}
