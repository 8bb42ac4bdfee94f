//! The list of games.

use leptos::prelude::*;

use crate::app::board::Piece;
use crate::app::my_games::{GameKey, MAX_GAMES, Message};
use crate::language::text;
use crate::web::board::Picture;
use crate::web::browser::date;
use crate::web::controls::{Icon, WayBack, icons};
use crate::web::store::use_store;

/// Drawing a thousand rows at once would delay the sheet, so they are added in batches.
const FIRST_ROWS: usize = 8;
const MORE_ROWS: usize = 50;

#[component]
pub fn List() -> impl IntoView {
    let store = use_store();
    let room = RwSignal::new(FIRST_ROWS);
    grow_frame_by_frame(room);
    let keys = move || {
        let room = room.get();
        store.read(|model| {
            model.my_games_view().entries().iter().take(room).map(|row| row.key).collect::<Vec<_>>()
        })
    };
    let has_deleted = store.select(|model| model.my_games_view().has_deleted());
    view! {
        <p class="help" prop:textContent=store.select(|model| model.my_games_view().remark().to_owned()) />
        <ul class="rows" role="list" aria-label=text("games.mine")>
            <For each=keys key=|&key| key let(key)>
                <Row key />
            </For>
        </ul>
        <Show when=move || has_deleted.get()>
            <WayBack said=text("mine.deleted") label=text("button.undo-delete") sends=Message::UndoDelete />
        </Show>
    }
}

fn grow_frame_by_frame(room: RwSignal<usize>) {
    request_animation_frame(move || {
        // The first frame shows only the first rows. Once the sheet has closed, the signal is gone.
        request_animation_frame(move || {
            if room.try_update(|room| *room += MORE_ROWS).is_some()
                && room.get_untracked() < MAX_GAMES
            {
                grow_frame_by_frame(room);
            }
        });
    });
}

/// One game's row. It uses plain buttons, so that a thousand rows do not each subscribe to the
/// model.
#[component]
fn Row(key: GameKey) -> impl IntoView {
    let store = use_store();
    let row = store.peek(|model| model.my_games_view().row(key, model.piece_set()))?;
    let tool = move |label, path, message: fn(GameKey) -> Message| {
        view! {
            <button type="button" class="icon-only" aria-label=label title=label on:click=move |_| store.dispatch(message(key))>
                <Icon path />
            </button>
        }
    };
    Some(view! {
        <li data-piece=row.winner.map(Piece::style)>
            <button type="button" on:click=move |_| store.dispatch(Message::Open(key))>
                <Picture picture=row.picture />
                <b prop:textContent=row.result.to_string() />
                <small prop:textContent=format!("{} · {}", row.game, row.players) />
                <small prop:textContent=row.date.map_or(text("mine.undated").into(), date::in_words) />
            </button>
            {row.outcome.is_none().then(|| tool(text("button.review"), icons::REVIEW, Message::Review))}
            {tool(text("button.delete"), icons::DELETE, Message::Delete)}
        </li>
    })
}
