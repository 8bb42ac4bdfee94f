//! The settings of the player's own games.

use leptos::prelude::*;

use crate::app::play::{Message, wording};
use crate::engine::has_even_openings;
use crate::language::text;
use crate::series::{Event, Overlay};
use crate::web::controls::{Select, Switch};
use crate::web::store::use_store;

#[component]
pub fn PlaySettings() -> impl IntoView {
    let store = use_store();
    let is_gomoku = store.select(|model| model.game().shape().is_gomoku());
    let has_openings = store.select(|model| has_even_openings(model.game().shape()));
    view! {
        <Show when=move || is_gomoku.get()>
            <Switch
                label=text("settings.exact")
                is_on=store.select(|model| model.game().shape().is_exact())
                on_flip=move |is_on| store.dispatch(Event::ExactSet(is_on))
            />
        </Show>
        <Show when=move || has_openings.get()>
            <Switch
                label=text("settings.even-opening")
                is_on=store.select(|model| model.play_view().has_even_openings)
                on_flip=move |is_on| store.dispatch(Event::EvenOpeningsSet(is_on))
            />
        </Show>
        <Select
            label=text("settings.show")
            options=Overlay::ALL.map(|each| wording::overlay_name(each).into()).into()
            chosen=store.select(|model| Overlay::ALL.iter().position(|&each| each == model.play_view().overlay))
            on_choice=move |index: usize| store.dispatch(Event::OverlayChosen(Overlay::ALL[index]))
        />
        <Switch
            label=text("settings.auto-next")
            is_on=store.select(|model| model.play_view().auto_next)
            on_flip=move |is_on| store.dispatch(Event::AutoNextSet(is_on))
        />
    }
}

#[component]
pub fn TwoPlayers() -> impl IntoView {
    let store = use_store();
    view! {
        <Switch
            label=text("games.two-players")
            is_on=store.select(|model| model.play_view().has_two_players)
            on_flip=move |is_on| store.dispatch(Message::TwoPlayersSet(is_on))
        />
    }
}
