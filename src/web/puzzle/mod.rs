//! The controls of the puzzles.

use leptos::prelude::*;

use super::controls::{Button, Select, icons};
use super::store::use_store;
use crate::app::Navigation;
use crate::app::puzzle::Message;
use crate::language::text;

#[component]
pub fn PuzzleToolbar() -> impl IntoView {
    view! {
        <div class="toolbar wordy">
            <Button label=text("button.next-puzzle") sends=Message::Next icon=icons::NEXT class="primary" />
            <Button label=text("button.show-me") sends=Message::ShowMe icon=icons::SHOW />
            <Button label=text("button.todays-puzzle") sends=Message::Today icon=icons::TODAY />
            <Button label=text("button.back") sends=Navigation::Leave icon=icons::BACK />
        </div>
    }
}

/// In the scores' place: how many are solved, and the choice of another.
#[component]
pub fn PuzzleList() -> impl IntoView {
    let store = use_store();
    let chosen = store.select(|model| model.place.puzzles()?.index());
    let progress = store.select(|model| Some(model.place.puzzles()?.progress(&model.solved)));
    let on_choice = move |index| store.dispatch(Message::Picked(index));
    // The titles change only with the progress, and are too many to work out at every tap.
    move || {
        let titles = store.peek(|model| Some(model.place.puzzles()?.titles(&model.solved)));
        view! {
            <p prop:textContent=progress.get() />
            <Select label=text("puzzle.name") options=titles.unwrap_or_default() chosen on_choice />
        }
    }
}
