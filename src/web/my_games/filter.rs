//! The select that narrows the list to one game.

use leptos::prelude::*;

use crate::app::board::wording::full_name;
use crate::app::my_games::Message;
use crate::language::text;
use crate::web::controls::Select;
use crate::web::store::use_store;

#[component]
pub fn Filter() -> impl IntoView {
    let store = use_store();
    let offered = store.select(|model| {
        [None]
            .into_iter()
            .chain(model.my_games_view().boards().into_iter().map(Some))
            .collect::<Vec<_>>()
    });
    let chosen = store.select(|model| model.my_games_view().chosen_board());
    move || {
        let names =
            offered.get().into_iter().map(|board| board.map_or(text("mine.all").into(), full_name));
        view! {
            <Select
                label=text("mine.game")
                options=names.collect()
                chosen=Signal::derive(move || offered.read().iter().position(|&board| board == chosen.get()))
                on_choice=move |index: usize| store.dispatch(Message::BoardChosen(offered.get_untracked()[index]))
            />
        }
    }
}
