//! The choice of who plays a side, and Auto's rank beside it.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::app::OwnMessage;
use crate::language::text;
use crate::rules::Mark;
use crate::series::Seat;
use crate::web::controls::{Select, drawn, each};
use crate::web::store::use_store;
use crate::wording::play;

#[component]
pub fn PlayedBy(mark: Mark) -> impl IntoView {
    let store = use_store();
    let options = Seat::all().map(|seat| play::seat(seat).into()).collect();
    let chosen =
        store.select(move |model| Seat::all().position(|seat| seat == model.series.seats()[mark]));
    let seats: Vec<_> = Seat::all().collect();
    let sends = Box::new(move |index: usize| OwnMessage::Seated(mark, seats[index]).into());
    // Arrow keys choose each level that they pass, so it waits until they are done.
    let browse = move |is_browsing| store.dispatch(OwnMessage::BrowsingPlayers(is_browsing));
    view! {
        <div
            class="played-by"
            on:keydown=move |event: KeyboardEvent| browse(event.key() != "Enter")
            on:pointerdown=move |_| browse(false)
            on:focusout=move |_| browse(false)
        >
            <Select label=text("card.played-by") options chosen sends />
        </div>
        {drawn(move |model| model.card_view(mark).rank, |rank| each(rank, badge))}
    }
}

fn badge(rank: usize) -> AnyView {
    view! {
        <span class="rank">
            <span class="word" prop:textContent=format!("{} ", text("card.rank")) />
            <span data-rank="" prop:textContent=rank.to_string() />
        </span>
    }
    .into_any()
}
