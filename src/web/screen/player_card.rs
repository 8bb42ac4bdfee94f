//! A player's card: face, piece, name and score. It is one button, which opens the card's sheet.

use leptos::prelude::*;

use crate::app::screen::Card;
use crate::app::{Navigation, Sheet};
use crate::language::text;
use crate::rules::Mark;
use crate::web::board::PieceIcon;
use crate::web::controls::{Face, aria};
use crate::web::store::use_store;

#[component]
pub fn PlayerCard(mark: Mark) -> impl IntoView {
    let (store, sheet) = (use_store(), Sheet::Player(mark));
    let card = store.select(move |model| model.card(mark));
    let is_to_move = move || aria(card.get()?.is_to_move);
    // The turn changes at every move, and nothing inside the card depends on it.
    let contents = Memo::new(move |_| card.get().map(|card| Card { is_to_move: false, ..card }));
    view! {
        <div class="card" role="group" aria-label=sheet.title() aria-current=is_to_move>
            <button
                type="button"
                id=sheet.opener()
                aria-haspopup="dialog"
                on:click=move |_| store.dispatch(Navigation::OpenSheet(sheet))
            >
                {move || contents.get().map(|card| view! { <Contents card /> })}
            </button>
        </div>
    }
}

#[component]
fn Contents(card: Card) -> impl IntoView {
    let Card { side, piece, score, .. } = card;
    view! {
        <span class="avatar" data-rank=side.rank.map(|rank| rank.to_string())>
            {side.face.map(|face| view! { <Face face /> })}
            <PieceIcon piece />
        </span>
        <b dir="auto" translate=if side.given_name.is_empty() { "yes" } else { "no" } prop:textContent=side.name.to_string() />
        <small prop:textContent=side.role.map_or("", text) />
        <span class="unseen" prop:textContent=text("card.score") />
        <span class="score" data-score="" prop:textContent=score.to_string() />
    }
}
