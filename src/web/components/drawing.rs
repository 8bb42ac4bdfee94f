//! What is drawn on top of the cells: strikes, rings, previews, guides and numbers.

use leptos::prelude::*;
use tictactoe::rules::{Cell, Line, Mark, Shape};

use super::{Page, live};
use crate::web::labels::{self, CELL, Label};

const RING: &str = "M-33-45h66a12 12 0 0 1 12 12v66a12 12 0 0 1-12 12h-66a12 12 0 0 1-12-12v-66a12 12 0 0 1 12-12z";

/// A mark's outline, centred on the origin.
pub const fn mark_path(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "M-22-22l44 44M22-22l-44 44",
        Mark::O => "M0-25a25 25 0 0 0 0 50a25 25 0 0 0 0-50",
    }
}

pub const fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

pub fn at((x, y): (i32, i32)) -> String {
    format!("translate({x} {y})")
}

/// A path, with the point that it is drawn from.
type Placed = Option<((i32, i32), String)>;

/// A path that is there all the time, but draws nothing while `placed` gives `None`.
fn drawing(class: &'static str, placed: live::Live<Placed>) -> impl IntoView {
    let placed = Memo::new(move |_| placed());
    view! {
        <path
            class=class
            transform=live::attribute(move || placed.get().map(|(point, _)| at(point)))
            d=live::attribute(move || placed.get().map(|(_, path)| path))
        />
    }
}

#[component]
pub fn Drawings(page: Page, shape: Shape) -> impl IntoView {
    let Page { scene, pointer, .. } = page;
    let on =
        move |cell: Option<Cell>, path: &str| Some((labels::centre(shape, cell?), path.to_owned()));
    let preview = move |mark| {
        let cell = pointer.aimed().or(pointer.hovered.get()).filter(|&cell| pointer.can_play(cell));
        on(cell.filter(|_| scene.read().game.turn() == mark), mark_path(mark))
    };
    let overlay = move || {
        let cursor = pointer.cursor(shape).filter(|_| scene.read().game.shape() == shape);
        labels_view(cursor.map(|cursor| labels::overlay(&scene.read(), cursor)).unwrap_or_default())
    };
    let paths = vec![
        drawing("guides", Box::new(move || Some(((0, 0), guides(shape, pointer.aimed()?))))),
        drawing("rays", Box::new(move || Some(((0, 0), rays(page, shape))))),
        drawing(
            "strike",
            Box::new(move || Some(((0, 0), strokes(shape, &scene.read().winning_lines, CELL / 3)))),
        ),
        drawing("mark preview x", Box::new(move || preview(Mark::X))),
        drawing("mark preview o", Box::new(move || preview(Mark::O))),
        drawing("ring blamed", Box::new(move || on(scene.read().blamed, RING))),
        drawing("ring suggested", Box::new(move || on(scene.read().suggested, RING))),
        drawing("ring aimed", Box::new(move || on(pointer.aimed(), RING))),
        drawing("ring focus", Box::new(move || on(pointer.cursor(shape), RING))),
    ];
    (paths, live::views(overlay))
}

/// The row and the column of a cell.
fn guides(shape: Shape, cell: Cell) -> String {
    let (x, y) = labels::centre(shape, cell);
    format!("M0 {y}H{}M{x} 0V{}", shape.columns() as i32 * CELL, shape.rows() as i32 * CELL)
}

/// The lines whose sums are shown, each leading to its sum.
fn rays(page: Page, shape: Shape) -> String {
    let scene = page.scene.read();
    let cursor = page.pointer.cursor(shape).filter(|_| scene.game.shape() == shape);
    let overshoot = if scene.has_room_for_all_sums() { CELL / 2 } else { 0 };
    strokes(shape, &cursor.map(|cursor| scene.summed_lines(cursor)).unwrap_or_default(), overshoot)
}

/// A stroke along each line, running `overshoot` past its ends.
fn strokes(shape: Shape, lines: &[Line], overshoot: i32) -> String {
    let stroke = |line: &Line| {
        let ((x1, y1), (x2, y2)) =
            (labels::centre(shape, line.ends().0), labels::centre(shape, line.ends().1));
        let [dx, dy] = [x2 - x1, y2 - y1].map(|span| span.signum() * overshoot);
        format!("M{} {}L{} {}", x1 - dx, y1 - dy, x2 + dx, y2 + dy)
    };
    lines.iter().map(stroke).collect()
}

pub fn labels_view(labels: Vec<Label>) -> Vec<AnyView> {
    let label_view = |Label { at: point, size, text, class }| {
        let radius = if class.starts_with("badge") { size * 9 / 10 } else { 0 };
        view! {
            <g class=class transform=at(point)>
                <circle r=radius.to_string() />
                <text font-size=size.to_string() dy="0.35em">{text}</text>
            </g>
        }
        .into_any()
    };
    labels.into_iter().map(label_view).collect()
}
