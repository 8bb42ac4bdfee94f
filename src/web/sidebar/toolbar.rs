//! The row of buttons: for the player's own games, for a match, and for a puzzle.

use leptos::prelude::*;

use crate::app::{MatchMessage, Message, Model, OwnMessage, PuzzleMessage, Sheet};
use crate::language::text;
use crate::series::Event;
use crate::web::controls::{Button, drawn, icons};
use crate::web::store::use_store;

#[component]
pub fn Toolbar() -> impl IntoView {
    view! {
        <div class="toolbar">
            <Button label=text("button.new-game") sends=Event::NewGame icon=icons::NEW_GAME class="primary" />
            <Button label=text("button.undo") sends=Event::Undo icon=icons::UNDO />
            <Button label=text("button.redo") sends=Event::Redo icon=icons::REDO />
            <Button label=text("button.hint") sends=OwnMessage::Hint icon=icons::HINT />
            <Button label=text("button.review") sends=Message::OpenReview icon=icons::REVIEW id="review" />
            <Button label=text("button.share") sends=Message::ToggleSheet(Sheet::Share) icon=icons::SHARE />
        </div>
    }
}

#[component]
pub fn MatchToolbar() -> impl IntoView {
    let store = use_store();
    // Resign is not where New game was, so that a double tap on that cannot give up the next game.
    let first_two = move |is_over| {
        match is_over {
        true => view! {
            <Button label=text("button.new-game") sends=MatchMessage::NextGame icon=icons::NEW_GAME class="primary" />
            <Button label=text("button.review") sends=Message::OpenReview icon=icons::REVIEW id="review" />
        }
        .into_any(),
        false => view! {
            <p class="help game-number" prop:textContent=store.select(Model::game_number) />
            <Button label=text("button.resign") sends=MatchMessage::Resign icon=icons::RESIGN />
        }
        .into_any(),
    }
    };
    view! {
        <div class="toolbar">
            {drawn(|model| model.allows(&MatchMessage::NextGame.into()), first_two)}
            <Button label=text("button.share") sends=Message::ToggleSheet(Sheet::Share) icon=icons::SHARE />
            <Button label=text("button.back") sends=Message::Leave icon=icons::BACK />
        </div>
    }
}

#[component]
pub fn PuzzleToolbar() -> impl IntoView {
    view! {
        <div class="toolbar wordy">
            <Button label=text("button.next-puzzle") sends=PuzzleMessage::Next icon=icons::NEXT class="primary" />
            <Button label=text("button.show-me") sends=Message::ShowMe icon=icons::SHOW />
            <Button label=text("button.todays-puzzle") sends=PuzzleMessage::Today icon=icons::TODAY />
            <Button label=text("button.back") sends=Message::Leave icon=icons::BACK />
        </div>
    }
}
