//! The chooser: the games on offer, and the matches to go back to.

use leptos::prelude::*;

use super::controls::Button;
use super::friend::MatchList;
use crate::app::Navigation;
use crate::app::chooser::{Offer, offers};
use crate::rules::Mark;

#[component]
pub fn Chooser() -> impl IntoView {
    view! {
        <div class="offers">{offers().map(|offer| view! { <OfferButton offer /> })}</div>
        <MatchList />
    }
}

#[component]
fn OfferButton(offer: Offer) -> impl IntoView {
    let picture = offer.picture();
    view! {
        <Button label=offer.name sends=Navigation::Chosen(offer.choice)>
            <small prop:textContent=offer.detail />
            <svg viewBox=picture.view_box aria-hidden="true">
                <path class="squares" d=picture.tiles />
                <path class="mark x" d=picture.marks[Mark::X].clone() />
                <path class="mark o" d=picture.marks[Mark::O].clone() />
            </svg>
        </Button>
    }
}
