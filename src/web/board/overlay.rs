//! What is drawn on top of the marks: strikes, rings, previews, guides and numbers.

use leptos::prelude::*;

use crate::app::board::{BoardView, labels};
use crate::rules::{Cell, Mark};
use crate::web::store::use_store;

#[component]
pub fn Overlay(board: Memo<BoardView>, hovered: ReadSignal<Option<Cell>>) -> impl IntoView {
    let store = use_store();
    let drawings = Memo::new(move |_| board.read().drawings.clone());
    let preview = move |mark| store.read(|model| model.board.preview(mark, hovered.get()));
    view! {
        <path class="guides" d=move || drawings.get().guides />
        <path class="rays" d=move || drawings.get().summed_lines />
        <path class="threats" d=move || drawings.get().threats />
        <path class="casing" d=move || drawings.get().winning_lines />
        <path class="strike" d=move || drawings.get().winning_lines />
        <path class="mark preview x" d=move || preview(Mark::X) />
        <path class="mark preview o" d=move || preview(Mark::O) />
        <path class="ring blamed" d=move || drawings.get().blamed />
        <path class="ring suggested" d=move || drawings.get().suggested />
        <path class="ring aimed" d=move || drawings.get().aimed />
        <path class="ring focus" d=move || drawings.get().cursor />
        <For each=move || board.read().labels.clone() key=|label| label.clone() let(label)>
            <Label label />
        </For>
    }
}

#[component]
pub fn Label(label: labels::Label) -> impl IntoView {
    let labels::Label { at: (x, y), size, text, class } = label;
    let radius = if class.starts_with("badge") { size * 9 / 10 } else { 0 };
    view! {
        <g class=class>
            <circle cx=x cy=y r=radius />
            <text x=x y=y + size * 35 / 100 font-size=size prop:textContent=text />
        </g>
    }
}
