//! The settings of the player's own games.

use leptos::prelude::*;

use crate::app::play::{Message, wording};
use crate::language::text;
use crate::series::{Event, Overlay};
use crate::web::controls::{Select, Switch};
use crate::web::store::use_store;

#[component]
pub fn PlaySettings() -> impl IntoView {
    let store = use_store();
    let auto_next = store.select(|model| model.play_view().auto_next);
    view! {
        <div class="group">
            <Select
                label=text("settings.show")
                options=Overlay::ALL.map(|each| wording::overlay_name(each).into()).into()
                chosen=store.select(|model| Overlay::ALL.iter().position(|&each| each == model.play_view().overlay))
                on_choice=move |index: usize| store.dispatch(Event::OverlayChosen(Overlay::ALL[index]))
                for_programmers=2
            />
            <Show when=move || auto_next.get().is_some()>
                <Switch
                    label=text("settings.auto-next")
                    is_on=Signal::derive(move || auto_next.get() == Some(true))
                    on_flip=move |is_on| store.dispatch(Event::AutoNextSet(is_on))
                />
            </Show>
        </div>
    }
}

#[component]
pub fn TwoPlayers() -> impl IntoView {
    let store = use_store();
    view! {
        <Switch
            label=text("games.two-players")
            detail=text("games.two-players-detail")
            face="👥"
            is_on=store.select(|model| model.play_view().has_two_players)
            on_flip=move |is_on| store.dispatch(Message::TwoPlayersSet(is_on))
        />
    }
}
