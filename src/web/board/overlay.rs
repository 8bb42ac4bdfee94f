//! What is drawn with the marks: bands under them, and rings, previews and numbers over them.

use leptos::prelude::*;

use crate::app::board::{BoardView, labels};
use crate::rules::Cell;
use crate::web::store::use_store;

#[component]
pub fn Underlay(board: Memo<BoardView>) -> impl IntoView {
    view! {
        <path class="last-tile" d=move || board.read().drawings.last_move.clone() />
        <path class="guides" d=move || board.read().drawings.guides.clone() />
        <path class="rays" d=move || board.read().drawings.summed_lines.clone() />
        <path class="threats" d=move || board.read().drawings.threats.clone() />
        <path class="threats own" d=move || board.read().drawings.own_threats.clone() />
        <path class="strike" pathLength="100" d=move || board.read().drawings.winning_lines.clone() />
    }
}

#[component]
pub fn Overlay(board: Memo<BoardView>, hovered: ReadSignal<Option<Cell>>) -> impl IntoView {
    let store = use_store();
    let labels =
        move || board.read().labels.clone().into_iter().map(|label| view! { <Label label /> });
    let preview = move || store.read(|model| model.preview(hovered.get()));
    let played = move || board.read().drawings.played.clone();
    view! {
        <path class="mark played" data-piece=move || Some(played()?.0.style()) d=move || Some(played()?.1) />
        <path class="last-stone" d=move || board.read().drawings.last_stone.clone() />
        <path class="mark preview" data-piece=move || Some(preview()?.0.style()) d=move || Some(preview()?.1) />
        <path class="forbidden" d=move || board.read().drawings.forbidden.clone() />
        <path class="ring blamed" d=move || board.read().drawings.blamed.clone() />
        <path class="ring suggested" d=move || board.read().drawings.suggested.clone() />
        <path class="ring aimed" d=move || board.read().drawings.aimed.clone() />
        <path class="ring focus" d=move || board.read().drawings.cursor.clone() />
        {move || labels().collect_view()}
    }
}

#[component]
pub fn Label(label: labels::Label) -> impl IntoView {
    let labels::Label { at: (x, y), size, text, class } = label;
    // A round badge could pass for a stone or an O.
    let side = if class.starts_with("badge") { size * 8 / 5 } else { 0 };
    view! {
        <g class=class>
            <rect x=x - side / 2 y=y - side / 2 width=side height=side rx=side / 4 />
            <text x=x y=y + size * 35 / 100 font-size=size prop:textContent=text />
        </g>
    }
}
