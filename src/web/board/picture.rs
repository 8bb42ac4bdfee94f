//! A small picture of a position.

use leptos::prelude::*;

use crate::app::board;

#[component]
pub fn Picture(picture: board::Picture) -> impl IntoView {
    let pieces = picture.pieces.into_iter().map(|(piece, path)| {
        view! { <path class="mark" data-piece=piece.style() d=path /> }
    });
    view! {
        <svg class="picture" class:stones=picture.has_stones viewBox=picture.view_box aria-hidden="true">
            <path class="squares" d=picture.tiles />
            {pieces.collect_view()}
        </svg>
    }
}
