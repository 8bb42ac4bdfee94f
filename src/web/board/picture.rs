//! Small pictures: of a position, and of one piece.

use leptos::prelude::*;

use crate::app::board::{self, Piece, geometry};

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

#[component]
pub fn PieceIcon(piece: Piece) -> impl IntoView {
    view! {
        <svg class="piece" viewBox=if piece.is_a_stone() { "-52 -52 104 104" } else { "-38 -38 76 76" } aria-hidden="true">
            <path class="mark" data-piece=piece.style() d=format!("M0 0{}", geometry::of_piece(piece)) />
            <path class="shade" d=piece.is_a_stone().then(|| format!("M0 0{}", geometry::SHADE)) />
        </svg>
    }
}
