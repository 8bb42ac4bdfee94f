//! A review's two lists: the best moves here, and the moves played.

use leptos::prelude::*;

use super::select::select;
use crate::app::review::{BestMove, Message};
use crate::language::text;
use crate::web::store::use_store;

#[component]
pub fn BestMoves() -> impl IntoView {
    let store = use_store();
    let moves = select(|review, _| review.best_moves());
    let is_thinking = select(|review, _| review.is_thinking());
    let item = move |BestMove { letter, cell, name, verdict, loses, line }| {
        view! {
            <li>
                <button type="button" on:click=move |_| store.dispatch(Message::Tried(cell))>
                    <b class:loses=loses data-letter=letter prop:textContent=name />
                    <span prop:textContent=format!(" {verdict} ") />
                    <small translate="no" prop:textContent=line />
                </button>
            </li>
        }
    };
    view! {
        <h2 class:thinking=is_thinking prop:textContent=text("review.best-moves") />
        <ul class="best-moves" role="list" aria-label=text("review.best-moves")>
            {move || moves.get().into_iter().map(item).collect_view()}
        </ul>
    }
}

#[component]
pub fn MovesPlayed() -> impl IntoView {
    let store = use_store();
    let moves = select(|review, _| review.moves_played());
    let shown = select(|review, _| review.shown_move());
    // A long game must not put hundreds of stops in the way of Tab, and the arrow keys reach every move.
    let item = move |(marks, number, name): (usize, usize, String)| {
        view! {
            <li>
                <button
                    type="button"
                    tabindex=move || if shown.get() == marks { "0" } else { "-1" }
                    aria-current=move || (shown.get() == marks).then_some("step")
                    on:click=move |_| store.dispatch(Message::GoTo(marks))
                    prop:textContent=format!("{number}. {name}")
                />
            </li>
        }
    };
    view! {
        <h2 prop:textContent=text("review.moves-played") />
        <ul class="moves-played" role="list" translate="no" aria-label=text("review.moves-played")>
            {move || moves.get().into_iter().map(item).collect_view()}
        </ul>
    }
}
