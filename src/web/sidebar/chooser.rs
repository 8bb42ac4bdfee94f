//! The chooser: the games on offer, and the matches to go back to.

use leptos::prelude::*;

use crate::app::{Choice, Message, Model, OFFERS, Offer};
use crate::rules::Mark;
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn Chooser() -> impl IntoView {
    let matches = use_store().peek(Model::match_list);
    let has_matches = !matches.is_empty();
    let resume = |(label, id): (String, String)| view! { <Button label sends=Message::Chosen(Choice::Match(id)) /> };
    view! {
        <div class="offers">{OFFERS.into_iter().map(|offer| view! { <OfferButton offer /> }).collect_view()}</div>
        <div class="matches" hidden=!has_matches>
            <h3>"Your matches"</h3>
            {matches.into_iter().map(resume).collect_view()}
        </div>
    }
}

#[component]
fn OfferButton(offer: Offer) -> impl IntoView {
    let picture = offer.picture();
    view! {
        <Button label=offer.name sends=Message::Chosen(offer.choice)>
            <small>{offer.detail}</small>
            <svg viewBox=picture.view_box aria-hidden="true">
                <path class="squares" d=picture.tiles />
                <path class="mark x" d=picture.marks[Mark::X].clone() />
                <path class="mark o" d=picture.marks[Mark::O].clone() />
            </svg>
        </Button>
    }
}
