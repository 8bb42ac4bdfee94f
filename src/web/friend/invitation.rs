//! What can be chosen for a match: its game, the friend's name, and this device's side.

use leptos::html::Input;
use leptos::prelude::*;

use crate::app::board::wording::full_name;
use crate::app::friend::Message;
use crate::language::{say, text};
use crate::rules::{Mark, Shape};
use crate::web::controls::{Button, Select};
use crate::web::screen::rename;
use crate::web::store::use_store;

#[component]
pub fn Invitation() -> impl IntoView {
    let store = use_store();
    let name = NodeRef::<Input>::new();
    // The board that it began on stays on offer, with its rule.
    let first = store.peek(|model| model.game().shape());
    let mut boards = Shape::NAMED.map(|board| board.under_rule(first.is_exact())).to_vec();
    boards.extend(Some(first).filter(|first| !boards.contains(first)));
    let boards = StoredValue::new(boards);
    let can_choose = store.select(move |model| model.allows(&Message::BoardChosen(first).into()));
    view! {
        <Show when=move || can_choose.get()>
            <Select
                label=text("match.game")
                options=boards.get_value().into_iter().map(full_name).collect()
                chosen=store.select(move |model| boards.read_value().iter().position(|&it| it == model.game().shape()))
                on_choice=move |index: usize| store.dispatch(Message::BoardChosen(boards.get_value()[index]))
            />
        </Show>
        <label class="field">
            <span prop:textContent=text("match.friends-name") />
            <input node_ref=name type="text" dir="auto" autocomplete="off" on:input=move |_| rename(store, Mark::O, name) />
        </label>
    }
}

/// For a device that has got the wrong side. Outside a match it shows nothing.
#[component]
pub fn ChangeSide() -> impl IntoView {
    let label = use_store().select(|model| {
        let other_side = model.place.open_match()?.record.side.other();
        Some(say("button.play-as", &[("mark", &other_side)]))
    });
    move || label.get().map(|label| view! { <Button label sends=Message::ChangeSide /> })
}
