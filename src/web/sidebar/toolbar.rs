//! The row of buttons: for the player's own games, for a match, and for a puzzle.

use leptos::prelude::*;

use crate::app::{MatchMessage, Message, Model, OwnMessage, PuzzleMessage, Sheet};
use crate::series::Event;
use crate::web::controls::{Button, icons};
use crate::web::store::use_store;

#[component]
pub fn Toolbar() -> impl IntoView {
    view! {
        <div class="toolbar">
            <Button label="New game" sends=Event::NewGame icon=icons::NEW_GAME class="primary" />
            <Button label="Undo" sends=Event::Undo icon=icons::UNDO />
            <Button label="Redo" sends=Event::Redo icon=icons::REDO />
            <Button label="Hint" sends=OwnMessage::Hint icon=icons::HINT />
            <Button label="Review" sends=Message::OpenReview icon=icons::REVIEW id="review" />
            <Button label="Share" sends=Message::ToggleSheet(Sheet::Share) icon=icons::SHARE />
        </div>
    }
}

#[component]
pub fn MatchToolbar() -> impl IntoView {
    let store = use_store();
    let is_over = move || store.read(|model| model.allows(&MatchMessage::NextGame.into()));
    // Resign is not where New game was, so that a double tap on that cannot give up the next game.
    view! {
        <div class="toolbar">
            <Show when=is_over fallback=move || view! { <p class="help game-number">{move || store.read(Model::game_number)}</p> }>
                <Button label="New game" sends=MatchMessage::NextGame icon=icons::NEW_GAME class="primary" />
            </Show>
            <Show when=is_over fallback=|| view! { <Button label="Resign" sends=MatchMessage::Resign icon=icons::RESIGN /> }>
                <Button label="Review" sends=Message::OpenReview icon=icons::REVIEW id="review" />
            </Show>
            <Button label="Share" sends=Message::ToggleSheet(Sheet::Share) icon=icons::SHARE />
            <Button label="Back to my game" sends=Message::Leave icon=icons::BACK />
        </div>
    }
}

#[component]
pub fn PuzzleToolbar() -> impl IntoView {
    view! {
        <div class="toolbar wordy">
            <Button label="Next puzzle" sends=PuzzleMessage::Next icon=icons::NEXT class="primary" />
            <Button label="Show me" sends=Message::ShowMe icon=icons::SHOW />
            <Button label="Today's puzzle" sends=PuzzleMessage::Today icon=icons::TODAY />
            <Button label="Back to my game" sends=Message::Leave icon=icons::BACK />
        </div>
    }
}
