//! What is drawn on top of the cells: strikes, rings, previews, guides and numbers.

use leptos::prelude::*;
use tictactoe::rules::{Cell, Line, Mark, Shape};

use super::{Page, live};
use crate::web::labels::{self, CELL, Label};

// Outlines are relative to a cell's centre. Nothing is moved there by a
// `transform`, as hundreds of those make every repaint several times slower.
const RING: &str =
    "m-33-45h66a12 12 0 0 1 12 12v66a12 12 0 0 1-12 12h-66a12 12 0 0 1-12-12v-66a12 12 0 0 1 12-12";

pub const fn mark_outline(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "m-24-24l48 48m0-48l-48 48",
        Mark::O => "m0-27a27 27 0 0 0 0 54a27 27 0 0 0 0-54",
    }
}

pub const fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

/// The path of an outline round a cell's centre.
pub fn path_at(shape: Shape, cell: Cell, outline: &str) -> String {
    let (x, y) = labels::centre(shape, cell);
    format!("M{x} {y}{outline}")
}

#[component]
pub fn Drawings(page: Page, shape: Shape) -> impl IntoView {
    let Page { scene, pointer, .. } = page;
    let ring = move |cell: Option<Cell>| Some(path_at(shape, cell?, RING));
    let preview = move |mark| {
        let cell = pointer.aimed().or(pointer.hovered()).filter(|&cell| pointer.can_play(cell))?;
        (scene.read().game.turn() == mark).then(|| path_at(shape, cell, mark_outline(mark)))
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

/// The row and the column of a cell.
fn guides(shape: Shape, cell: Cell) -> String {
    let (x, y) = labels::centre(shape, cell);
    format!("M0 {y}H{}M{x} 0V{}", shape.columns() as i32 * CELL, shape.rows() as i32 * CELL)
}

/// A stroke along each line, running `overshoot` past the centres of its end cells.
fn strokes(shape: Shape, lines: &[Line], overshoot: i32) -> String {
    let stroke = |line: &Line| {
        let [(x1, y1), (x2, y2)] =
            <[Cell; 2]>::from(line.ends()).map(|end| labels::centre(shape, end));
        let [dx, dy] = [x2 - x1, y2 - y1].map(|span| span.signum() * overshoot);
        format!("M{} {}L{} {}", x1 - dx, y1 - dy, x2 + dx, y2 + dy)
    };
    lines.iter().map(stroke).collect()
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
