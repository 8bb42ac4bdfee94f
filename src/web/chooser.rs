//! The chooser: the games on offer, and the matches to go back to.

use leptos::prelude::*;

use super::board::Picture;
use super::controls::{Button, icons};
use super::friend::MatchList;
use super::play::TwoPlayers;
use super::screen::SheetAlert;
use super::store::use_store;
use crate::app::chooser::{Choice, Offer, offers};
use crate::app::{Model, Navigation};
use crate::language::text;

#[component]
pub fn Chooser() -> impl IntoView {
    view! {
        <SheetAlert />
        <div class="offers">{offers().map(|offer| view! { <OfferButton offer /> })}</div>
        <div class="beside-offers">
            <Button label=text("games.mine") sends=Navigation::Chosen(Choice::MyGames) icon=icons::LIST />
            <Button label=text("games.open") sends=Navigation::Chosen(Choice::OpenAGame) icon=icons::OPEN />
            <TwoPlayers />
        </div>
        <MatchList />
    }
}

#[component]
fn OfferButton(offer: Offer) -> impl IntoView {
    let picture = offer.picture(use_store().peek(Model::piece_set));
    view! {
        <Button label=offer.name sends=Navigation::Chosen(offer.choice)>
            <small prop:textContent=offer.detail />
            <Picture picture />
        </Button>
    }
}
