//! Every puzzle, by game and idea.

use leptos::prelude::*;

use crate::app::board::wording::game_name;
use crate::app::puzzle::{GAMES, Group, Message, PuzzleStatus};
use crate::language::text;
use crate::web::controls::Select;
use crate::web::store::use_store;

#[component]
pub fn AllPuzzles() -> impl IntoView {
    let store = use_store();
    let chosen = store.select(|model| model.puzzles_view()?.game_index());
    let count = store.select(|model| model.puzzles_view()?.count());
    let groups = store.select(|model| model.puzzles_view()?.groups());
    let on_choice = move |game| store.dispatch(Message::GameChosen(game));
    let options = GAMES.map(|game| game_name(game).into()).into();
    view! {
        <p class="help" prop:textContent=move || count.get().unwrap_or_default() />
        <div class="group"><Select label=text("puzzle.game") options chosen on_choice /></div>
        <div class="group">
            {move || groups.get().into_iter().flatten().map(|group| view! { <IdeaGroup group /> }).collect_view()}
        </div>
    }
}

/// One group of puzzles. Its plain buttons are made only when it opens, as there are a thousand in
/// all.
#[component]
fn IdeaGroup(group: Group) -> impl IntoView {
    let (store, is_opened) = (use_store(), RwSignal::new(false));
    let button = move |&(number, status): &(usize, PuzzleStatus)| {
        view! {
            <button
                type="button"
                class:solved=status == PuzzleStatus::Solved
                class:missed=status == PuzzleStatus::Missed
                aria-label=status.label(number)
                prop:textContent=number.to_string()
                on:click=move |_| store.dispatch(Message::Picked(number))
            />
        }
    };
    view! {
        <details class="puzzles" on:toggle=move |_| is_opened.set(true)>
            <summary>
                <b prop:textContent=group.title />
                <small prop:textContent=group.count />
            </summary>
            <div>{move || is_opened.get().then(|| group.puzzles.iter().map(button).collect_view())}</div>
        </details>
    }
}
