//! A player's card: mark, name, who plays, and score.

use leptos::prelude::*;
use tictactoe::rules::Mark;
use tictactoe::series::{Event, Phase, Player};
use tictactoe::wording::{notices, play};

use super::cell::mark_class;
use super::live;
use super::select::select;
use crate::web::browser::text;
use crate::web::notices::Topic;
use crate::web::outlines;
use crate::web::store::Store;

const LONGEST_NAME: usize = 24;

#[component]
pub fn Card(store: Store, mark: Mark) -> impl IntoView {
    let is_to_move = move || matches!(store.series().phase(), Phase::Turn(turn, _) if turn == mark);
    let played_by = select(
        "Played by",
        Player::all().map(|player| player.name().into()).collect(),
        Box::new(move || Player::all().position(|player| player == store.series().players()[mark])),
        Box::new(move |index| {
            if let Some(player) = Player::all().nth(index) {
                store.dispatch(Event::PlayerChosen(mark, player));
            }
        }),
    );
    view! {
        <div
            class=format!("card {}", mark_class(mark))
            role="group"
            aria-label=format!("Player {mark}")
            aria-current=live::flag(is_to_move)
        >
            <svg viewBox="-38 -38 76 76" aria-hidden="true"><path class="mark" d=format!("M0 0{}", outlines::of_mark(mark)) /></svg>
            <Name store mark />
            {played_by}
            <span class="score">
                <span class="unseen">"Score "</span>
                <span data-score="">{live::text(move || store.series().tally().wins[mark].to_string())}</span>
            </span>
        </div>
    }
}

#[component]
fn Name(store: Store, mark: Mark) -> impl IntoView {
    // While it is being typed, an empty name must not jump back to the default.
    let is_editing = RwSignal::new(false);
    let shown = Memo::new(move |_| match is_editing.get() {
        true => store.series().name(mark).to_owned(),
        false => play::name(&store.series(), mark),
    });
    let on_input = move |event| {
        let field = event_target::<web_sys::HtmlInputElement>(&event);
        let name = text::clip(&field.value(), LONGEST_NAME);
        if name == field.value() {
            store.notices.clear(Topic::Name);
        } else {
            field.set_value(&name);
            store.notices.show(Topic::Name, notices::LONG_NAME);
        }
        is_editing.set(true);
        store.dispatch(Event::Renamed(mark, name));
    };
    view! {
        <input
            type="text"
            aria-label="Name"
            dir="auto"
            autocomplete="off"
            spellcheck="false"
            prop:value=live::text(move || shown.get())
            on:input=on_input
            on:change=move |_| is_editing.set(false)
            on:blur=move |_| is_editing.set(false)
        />
    }
}
