//! The choice of who plays a side.

use leptos::prelude::*;

use crate::app::play::Message;
use crate::app::screen::player_key;
use crate::language::text;
use crate::rules::Mark;
use crate::series::{Event, Player};
use crate::web::controls::Select;
use crate::web::store::use_store;

#[component]
pub fn PlayedBy(mark: Mark) -> impl IntoView {
    let store = use_store();
    let players: Vec<_> = Player::all().collect();
    let options = players.iter().map(|&player| text(player_key(player)).into()).collect();
    let chosen = store.select(move |model| {
        Player::all().position(|player| player == model.play_view().players[mark])
    });
    let on_choice = move |index: usize| store.dispatch(Event::PlayerChosen(mark, players[index]));
    // Arrow keys select each level that they pass, so the computer waits until they are done.
    let browse = move |is_browsing| store.dispatch(Message::BrowsingPlayers(is_browsing));
    view! {
        <div
            on:keydown=move |event| browse(event.key() != "Enter")
            on:pointerdown=move |_| browse(false)
            on:focusout=move |_| browse(false)
        >
            <Select label=text("card.played-by") options chosen on_choice for_programmers=1 />
        </div>
    }
}
