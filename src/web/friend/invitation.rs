//! What can be chosen for a match: its game and opening, the player's name, and this device's side.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::Model;
use crate::app::friend::{Message, Terms};
use crate::engine::has_even_openings;
use crate::language::{say, text};
use crate::rules::Mark;
use crate::web::browser::{match_tools, sharing};
use crate::web::controls::{Button, Switch};
use crate::web::screen::{GameField, NameField};
use crate::web::store::use_store;

#[component]
pub fn Invitation() -> impl IntoView {
    let store = use_store();
    let first = store.peek(|model| model.game().shape());
    let invitation = store.select(Model::invitation_view);
    let terms = Memo::new(move |_| invitation.get().map_or(Terms::plain(first), |view| view.terms));
    let can_choose = move || invitation.get().is_some_and(|view| view.can_change_terms);
    let choose = move |terms| store.dispatch(Message::TermsChosen(terms));
    view! {
        <div class="group">
            <Show when=can_choose>
                <GameField on_choice=move |shape| choose(Terms { shape, ..terms.get() }) />
                <Show when=move || has_even_openings(terms.get().shape)>
                    <Switch
                        label=text("rules.even-opening")
                        detail=text("rules.even-opening-help")
                        is_on=Signal::derive(move || terms.get().has_even_openings)
                        on_flip=move |has_even_openings| choose(Terms { has_even_openings, ..terms.get() })
                    />
                </Show>
            </Show>
            <NameField label=text("match.your-name") mark=Mark::X />
        </div>
    }
}

/// The link as a QR code, for a friend in the same room. Its square is there before the code comes.
#[component]
pub fn QrCode() -> impl IntoView {
    let link = use_store().select(|model| sharing::in_full(&model.link()));
    let tools = RwSignal::new_local(None);
    spawn_local(async move { drop(tools.try_set(match_tools::load().await)) });
    let code =
        Memo::new(move |_| tools.read().as_ref().and_then(|tools| tools.qr_code(&link.read())));
    let part = move |index| Some(code.get()?.split(';').nth(index)?.to_owned());
    view! {
        <svg class="qr-code" role="img" aria-label=text("match.qr-code") viewBox=move || part(0)>
            <path d=move || part(1) />
        </svg>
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
    let view = use_store().peek(Model::invitation_view).filter(|view| view.has_relay)?;
    let key = if view.is_sealed { "match.privacy-sealed" } else { "match.privacy" };
    Some(view! { <p class="help" prop:textContent=text(key) /> })
}
