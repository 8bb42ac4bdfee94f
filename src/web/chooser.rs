//! The chooser: the games on offer, and the matches to go back to.

use leptos::prelude::*;

use super::board::Picture;
use super::controls::{Button, icons};
use super::friend::MatchList;
use super::play::TwoPlayers;
use super::screen::SheetAlert;
use crate::app::Navigation;
use crate::app::chooser::{Choice, Offer, offers};
use crate::language::text;

#[component]
pub fn Chooser() -> impl IntoView {
    view! {
        <SheetAlert />
        <div class="offers">{offers().map(|offer| view! { <OfferButton offer /> })}</div>
        <div class="beside-offers">
            <Button label=text("games.mine") sends=Navigation::Chosen(Choice::MyGames) icon=icons::LIST />
            <TwoPlayers />
        </div>
        <MatchList />
    }
}

#[component]
fn OfferButton(offer: Offer) -> impl IntoView {
    let picture = offer.picture();
    view! {
        <Button label=offer.name sends=Navigation::Chosen(offer.choice)>
            <small prop:textContent=offer.detail />
            <Picture picture />
        </Button>
    }
}
