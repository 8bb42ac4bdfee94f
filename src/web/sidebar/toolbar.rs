//! The buttons for the player's own games.

use leptos::prelude::*;

use crate::app::{Message, OwnMessage, Sheet};
use crate::series::Event;
use crate::web::controls::{Button, icons};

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
            <Button label="Restart" sends=Event::Restart icon=icons::RESTART />
        </div>
    }
}
