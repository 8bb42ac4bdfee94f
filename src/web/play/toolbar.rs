//! The buttons of the player's own games.

use leptos::prelude::*;

use crate::app::play::Message;
use crate::app::{Navigation, Sheet};
use crate::language::text;
use crate::series::Event;
use crate::web::controls::{Button, icons};

#[component]
pub fn PlayToolbar() -> impl IntoView {
    view! {
        <div class="toolbar">
            <Button label=text("button.new-game") sends=Event::NewGame icon=icons::NEW_GAME class="primary" />
            <Button label=text("button.undo") sends=Event::Undo icon=icons::UNDO />
            <Button label=text("button.redo") sends=Event::Redo icon=icons::REDO />
            <Button label=text("button.hint") sends=Message::Hint icon=icons::HINT />
            <Button label=text("button.review") sends=Message::Review icon=icons::REVIEW id="review" />
            <Button label=text("button.share") sends=Navigation::ToggleSheet(Sheet::Share) icon=icons::SHARE />
        </div>
    }
}

#[component]
pub fn Restart() -> impl IntoView {
    view! { <Button label=text("button.restart") sends=Event::Restart icon=icons::RESTART /> }
}
