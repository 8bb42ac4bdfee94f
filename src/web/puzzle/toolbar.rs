//! What stands round the board in a puzzle.

use leptos::prelude::*;

use crate::app::board::wording::game_name;
use crate::app::puzzle::{GAMES, Message};
use crate::app::{Navigation, Sheet};
use crate::language::text;
use crate::web::controls::{Button, Select, icons};
use crate::web::store::use_store;

#[component]
pub fn PuzzleToolbar() -> impl IntoView {
    view! {
        <div class="toolbar">
            <Button label=text("button.next-puzzle") sends=Message::Next icon=icons::NEXT class="primary once" />
            <Button label=text("button.show-me") sends=Message::ShowMe icon=icons::SHOW />
            <Button label=text("button.todays-puzzle") sends=Message::Today icon=icons::TODAY />
            <Button label=text("button.all-puzzles") sends=Navigation::ToggleSheet(Sheet::AllPuzzles) icon=icons::LIST />
            <Button label=text("button.back") sends=Navigation::Leave icon=icons::BACK />
        </div>
    }
}

/// Replaces the scores in a puzzle: the player's progress, and the choice of game.
#[component]
pub fn PuzzleProgress() -> impl IntoView {
    let store = use_store();
    let count = store.select(|model| model.puzzles_view()?.count());
    let standing = store.select(|model| model.puzzles_view()?.standing());
    let chosen = store.select(|model| model.puzzles_view()?.game_index());
    let on_choice = move |game| store.dispatch(Message::GameChosen(game));
    let options = GAMES.map(|game| game_name(game).into()).into();
    view! {
        <div class="progress">
            <p prop:textContent=move || count.get().unwrap_or_default() />
            <p prop:textContent=move || standing.get().unwrap_or_default() />
        </div>
        <Select label=text("puzzle.game") options chosen on_choice />
        <Button label=text("button.share") sends=Navigation::ToggleSheet(Sheet::Share) icon=icons::SHARE class="icon-only" />
    }
}
