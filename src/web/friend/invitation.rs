//! What can be chosen for a match: its game and opening, the friend's name, and this device's side.

use leptos::prelude::*;

use crate::app::Model;
use crate::app::board::wording::full_name;
use crate::app::friend::{Message, Terms};
use crate::engine::has_even_openings;
use crate::language::{say, text};
use crate::rules::{Mark, Shape};
use crate::web::controls::{Button, Select, Switch};
use crate::web::screen::NameField;
use crate::web::store::use_store;

#[component]
pub fn Invitation() -> impl IntoView {
    let store = use_store();
    // The board that the invitation began with stays on offer, with its rule.
    let first = store.peek(|model| model.game().shape());
    let mut boards = Shape::NAMED.map(|board| board.preferring(first.rule())).to_vec();
    boards.extend(Some(first).filter(|first| !boards.contains(first)));
    let boards = StoredValue::new(boards);
    let invitation = store.select(Model::invitation_view);
    let terms = Memo::new(move |_| invitation.get().map_or(Terms::plain(first), |view| view.terms));
    let can_choose = move || invitation.get().is_some_and(|view| view.can_change_terms);
    let choose = move |terms| store.dispatch(Message::TermsChosen(terms));
    view! {
        <div class="group">
            <Show when=can_choose>
                <Select
                    label=text("match.game")
                    options=boards.get_value().into_iter().map(full_name).collect()
                    chosen=store.select(move |model| boards.read_value().iter().position(|&board| board == model.game().shape()))
                    on_choice=move |index: usize| choose(Terms { shape: boards.get_value()[index], ..terms.get() })
                />
                <Show when=move || has_even_openings(terms.get().shape)>
                    <Switch
                        label=text("rules.even-opening")
                        detail=text("rules.even-opening-help")
                        is_on=Signal::derive(move || terms.get().has_even_openings)
                        on_flip=move |has_even_openings| choose(Terms { has_even_openings, ..terms.get() })
                    />
                </Show>
            </Show>
            <NameField label=text("match.friends-name") mark=Mark::O />
        </div>
    }
}

/// `Play as X` or `Play as O`, for a device that got the wrong side. Shows nothing outside a match.
#[component]
pub fn ChangeSide() -> impl IntoView {
    let label = use_store().select(|model| {
        let other_side = model.invitation_view()?.friends_side;
        Some(say("button.play-as", &[("mark", &model.pieces()[other_side])]))
    });
    move || {
        label
            .get()
            .map(|label| view! { <Button key="button.play-as" label sends=Message::ChangeSide /> })
    }
}

/// Shows nothing outside a match, or on a site with no relay.
#[component]
pub fn WhatTheRelaySees() -> impl IntoView {
    let is_relayed = use_store().peek(Model::invitation_view).is_some_and(|view| view.has_relay);
    is_relayed.then(|| view! { <p class="help" prop:textContent=text("match.privacy") /> })
}
