//! The chooser: the games on offer, and the matches to go back to.

use leptos::prelude::*;

use crate::app::{Choice, Message, Model, Offer, offers};
use crate::language::text;
use crate::rules::Mark;
use crate::web::controls::{Button, each};
use crate::web::store::use_store;

#[component]
pub fn Chooser() -> impl IntoView {
    let matches = use_store().peek(Model::match_list);
    let has_matches = !matches.is_empty();
    let resume = |(label, id): (String, String)| {
        view! { <Button label sends=Message::Chosen(Choice::Match(id)) /> }.into_any()
    };
    view! {
        <div class="offers">{each(offers(), |offer| view! { <OfferButton offer /> }.into_any())}</div>
        <div class="matches" hidden=!has_matches>
            <h3 prop:textContent=text("games.matches").to_owned() />
            {each(matches, resume)}
        </div>
    }
}

#[component]
fn OfferButton(offer: Offer) -> impl IntoView {
    let picture = offer.picture();
    view! {
        <Button label=offer.name sends=Message::Chosen(offer.choice)>
            <small prop:textContent=offer.detail.to_owned() />
            <svg viewBox=picture.view_box aria-hidden="true">
                <path class="squares" d=picture.tiles />
                <path class="mark x" d=picture.marks[Mark::X].clone() />
                <path class="mark o" d=picture.marks[Mark::O].clone() />
            </svg>
        </Button>
    }
}
