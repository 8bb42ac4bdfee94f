//! What is drawn on top of the marks: strikes, rings, previews, guides and numbers.

use leptos::prelude::*;

use crate::app::BoardView;
use crate::app::labels::Label;
use crate::web::controls::each;

#[component]
pub fn Overlay(board: Memo<BoardView>) -> impl IntoView {
    let drawing = |(index, &(class, _)): (usize, &(&'static str, _))| {
        view! { <path class=class d=move || board.read().drawings[index].1.clone() /> }.into_any()
    };
    view! {
        {each(board.read_untracked().drawings.iter().enumerate(), drawing)}
        {move || view! { <Labels labels=board.read().labels.clone() /> }.into_any()}
    }
}

#[component]
pub fn Labels(labels: Vec<Label>) -> impl IntoView {
    let label = |Label { at: (x, y), size, text, class }| {
        let radius = if class.starts_with("badge") { size * 9 / 10 } else { 0 };
        view! {
            <g class=class>
                <circle cx=x cy=y r=radius />
                <text x=x y=y + size * 35 / 100 font-size=size prop:textContent=text />
            </g>
        }
        .into_any()
    };
    each(labels, label)
}
