//! The buttons that are always in view.

use leptos::prelude::*;
use tictactoe::series::Event;

use super::Page;
use super::button::{Button, icons};
use super::sheet::Sheet;

#[component]
pub fn Toolbar(page: Page) -> impl IntoView {
    let Page { store, lessons, reviewer, sheets, .. } = page;
    let sends =
        move |label, event: Event| Button::new(label, move || store.dispatch(event.clone()));
    let buttons = [
        sends("New game", Event::NewGame).icon(icons::NEW_GAME).class("primary"),
        sends("Undo", Event::Undo).icon(icons::UNDO).enabled(move || store.series().can_undo()),
        sends("Redo", Event::Redo).icon(icons::REDO).enabled(move || store.series().can_redo()),
        Button::new("Hint", move || lessons.ask_for_hint())
            .icon(icons::HINT)
            .enabled(move || lessons.can_hint()),
        Button::new("Review", move || super::review_panel::open(reviewer))
            .icon(icons::REVIEW)
            .id("review")
            .enabled(move || store.series().just_played().is_some()),
        sheets.button(Sheet::Share).icon(icons::SHARE),
        sends("Restart", Event::Restart).icon(icons::RESTART),
    ];
    view! { <div class="toolbar">{buttons.into_iter().map(Button::view).collect_view()}</div> }
}
