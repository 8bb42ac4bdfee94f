//! The list of games.

use leptos::prelude::*;
use web_sys::Element;

use crate::app::my_games::Message;
use crate::app::storage::game_line::GameKey;
use crate::language::text;
use crate::web::board::Picture;
use crate::web::browser::date;
use crate::web::controls::{Face, Icon};
use crate::web::store::{Store, use_store};

/// Drawing every row at once would delay the sheet, so rows are added in batches: frame by frame up
/// to a thousand, and after that as the player scrolls near the end.
const FIRST_ROWS: usize = 5;
const MORE_ROWS: usize = 20;
const ROWS_UNASKED: usize = 1_000;
const NEAR_THE_END_PIXELS: i32 = 2_000;

/// The list, which scrolls together with its `children` above it.
#[component]
pub fn List(children: Children) -> impl IntoView {
    let store = use_store();
    let room = RwSignal::new(FIRST_ROWS);
    grow_frame_by_frame(store, room);
    let keys = move || {
        let room = room.get();
        store.read(|model| {
            let games = model.my_games_view();
            let room =
                games.index_of_return_row().map_or(room, |index| room.max(index + FIRST_ROWS));
            games.games().take(room).map(|game| game.key).collect::<Vec<_>>()
        })
    };
    let grow_near_the_end = move |event| {
        let list = event_target::<Element>(&event);
        if list.scroll_height() - list.scroll_top() < NEAR_THE_END_PIXELS + list.client_height() {
            let drawn = list
                .query_selector(".rows")
                .ok()
                .flatten()
                .map_or(0, |rows| rows.child_element_count());
            room.update(|room| *room = (*room).max(drawn as usize + MORE_ROWS));
        }
    };
    view! {
        <div class="scroller" on:scroll=grow_near_the_end>
            {children()}
            <p class="help" prop:textContent=store.select(|model| model.my_games_view().remark().to_owned()) />
            <ul class="group rows" role="list" aria-label=text("games.mine")>
                <For each=keys key=|&key| key let(key)>
                    <Row key />
                </For>
            </ul>
            <p class="help" prop:textContent=text("mine.file") />
        </div>
    }
}

fn grow_frame_by_frame(store: Store, room: RwSignal<usize>) {
    request_animation_frame(move || {
        // The first frame shows only the first rows. Once the sheet has closed, the signal is gone.
        request_animation_frame(move || {
            let Some(rows) = room.try_get_untracked().filter(|&rows| rows < ROWS_UNASKED) else {
                return;
            };
            // Reading the games comes first, as the statistics wait for the last of them.
            if store.peek(|model| model.my_games_view().is_whole()) {
                room.set(rows + MORE_ROWS);
            }
            grow_frame_by_frame(store, room);
        });
    });
}

/// One game's row. It uses plain buttons, so that a thousand rows do not each subscribe to the
/// model.
#[component]
fn Row(key: GameKey) -> impl IntoView {
    let store = use_store();
    let row = store.peek(|model| model.my_games_view().row(key, model.piece_set()))?;
    let date = match row.stated_date.as_str() {
        "" => row.date.map_or(text("mine.undated").into(), date::in_words),
        stated => date::figures_in_words(stated),
    };
    let tool = move |button, message: fn(GameKey) -> Message| {
        view! {
            <button type="button" class="icon-only" data-key=button aria-label=text(button) title=text(button) on:click=move |_| store.dispatch(message(key))>
                <Icon key=button />
            </button>
        }
    };
    Some(view! {
        <li>
            <button type="button" id=row.is_return_row.then_some("return-row") on:click=move |_| store.dispatch(Message::Open(key))>
                <Picture picture=row.picture />
                {row.face.map(|face| view! { <Face face /> })}
                <b prop:textContent=row.result.to_string() />
                <small prop:textContent=row.details />
                <small prop:textContent=date />
            </button>
            {(!row.is_over).then(|| tool("button.review", Message::Review))}
            {tool("button.delete", Message::Delete)}
        </li>
    })
}
