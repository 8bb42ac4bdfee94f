//! A small picture of a position.

use leptos::prelude::*;

use crate::app::board;
use crate::rules::Mark;

#[component]
pub fn Picture(picture: board::Picture) -> impl IntoView {
    view! {
        <svg class="picture" viewBox=picture.view_box aria-hidden="true">
            <path class="squares" d=picture.tiles />
            <path class="mark x" d=picture.marks[Mark::X].clone() />
            <path class="mark o" d=picture.marks[Mark::O].clone() />
        </svg>
    }
}
