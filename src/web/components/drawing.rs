//! What is drawn on top of the marks: strikes, rings, previews, guides and numbers.

use leptos::prelude::*;
use tictactoe::rules::{Cell, Mark, Shape};

use super::{Page, live};
use crate::web::labels::{self, CELL, Label};
use crate::web::outlines::{self, guides, strokes};

#[component]
pub fn Drawings(page: Page, shape: Shape) -> impl IntoView {
    let Page { scene, pointer, .. } = page;
    let ring = move |cell: Option<Cell>| Some(outlines::ring(shape, cell?));
    let preview = move |mark| {
        let cell = pointer.aimed().or(pointer.hovered()).filter(|&cell| pointer.can_play(cell))?;
        (scene.read().game.turn() == mark).then(|| outlines::mark(shape, cell, mark))
    };
    // For a moment after a change of board, the scene is for the next one.
    let cursor = move || pointer.cursor(shape).filter(|_| scene.read().game.shape() == shape);
    let rays = move || {
        let overshoot = if scene.read().has_room_for_all_sums() { CELL / 2 } else { 0 };
        Some(strokes(shape, &scene.read().summed_lines(cursor()?), overshoot))
    };
    let paths = [
        ("guides", live::attribute(move || Some(guides(shape, pointer.aimed()?)))),
        ("rays", live::attribute(rays)),
        (
            "strike",
            live::attribute(move || Some(strokes(shape, &scene.read().winning_lines, CELL / 3))),
        ),
        ("mark preview x", live::attribute(move || preview(Mark::X))),
        ("mark preview o", live::attribute(move || preview(Mark::O))),
        ("ring blamed", live::attribute(move || ring(scene.read().blamed))),
        ("ring suggested", live::attribute(move || ring(scene.read().suggested))),
        ("ring aimed", live::attribute(move || ring(pointer.aimed()))),
        ("ring focus", live::attribute(move || ring(cursor()))),
    ];
    let overlay = move || {
        labels_view(
            cursor().map(|cursor| labels::overlay(&scene.read(), cursor)).unwrap_or_default(),
        )
    };
    (
        paths.into_iter().map(|(class, path)| view! { <path class=class d=path /> }).collect_view(),
        live::views(overlay),
    )
}

pub fn labels_view(labels: Vec<Label>) -> Vec<AnyView> {
    let label_view = |Label { at: (x, y), size, text, class }| {
        let radius = if class.starts_with("badge") { size * 9 / 10 } else { 0 };
        view! {
            <g class=class>
                <circle cx=x cy=y r=radius />
                <text x=x y=y + size * 35 / 100 font-size=size>{text}</text>
            </g>
        }
        .into_any()
    };
    labels.into_iter().map(label_view).collect()
}
