//! The board: an SVG grid of cells, and a second SVG over it for the marks.
//!
//! A browser repaints an SVG whole. Kept apart, the cells need no repaint for a move.

mod cell;
mod grid;
mod input;
pub mod marks;
mod overlay;

use leptos::prelude::*;

use super::store::use_store;
use crate::app::{BoardView, CellState, Model, geometry, labels};
use crate::rules::Shape;
use crate::web::controls::each;
use grid::Grid;
use marks::Marks;
use overlay::{Labels, Overlay};

/// The styles throw these about after a win.
const CONFETTI: usize = 24;

#[component]
pub fn Board(shape: Shape) -> impl IntoView {
    let store = use_store();
    let board = store.select(Model::board_view);
    let cells = signal_for_each_cell(board);
    let (margin, [width, height]) = (geometry::margin(shape), geometry::extent(shape));
    let view_box = format!("-{margin} -{margin} {width} {height}");
    let room = if geometry::is_roomy(shape) { "" } else { "crowded" };
    // These are heard out here: a focus listener inside the SVG would be a tab stop.
    view! {
        <div
            class=move || format!("stage {room} {}", board.read().result)
            style=("--width", move || width.to_string())
            style=("--height", move || height.to_string())
            on:mousedown=move |event| input::press(store, &event)
            on:keydown=move |event| input::key(store, shape, &event)
            on:focusin=move |event| input::focus(store, shape, &event)
            on:pointerover=move |event| input::hover(store, shape, &event)
            on:pointerdown=move |event| input::hover(store, shape, &event)
            on:pointerleave=move |event| input::hover(store, shape, &event)
        >
            <svg class="board" viewBox=view_box.clone() role="none">
                <g aria-hidden="true" translate="no"><Labels labels=labels::coordinates(shape) /></g>
                <Grid shape cells=cells.clone() />
            </svg>
            <svg class="drawings" viewBox=view_box aria-hidden="true">
                <path class="tile" d=move || board.read().last_tile.clone() />
                <Marks shape cells />
                <Overlay board />
            </svg>
            <div class="confetti">{each(0..CONFETTI, |_| view! { <i /> }.into_any())}</div>
        </div>
    }
}

/// The one exception to "no effect writes a signal". A memo for each cell is the
/// usual way, but on 19×19 all 361 of them would wake at every move.
fn signal_for_each_cell(board: Memo<BoardView>) -> Vec<RwSignal<CellState>> {
    let BoardView { shape, cells: mut shown, .. } = board.get_untracked();
    let signals: Vec<_> = shown.iter().copied().map(RwSignal::new).collect();
    let cells = signals.clone();
    Effect::new(move || {
        let board = board.read();
        // For a moment after a change of board, the view is for the next one.
        for (index, &state) in board.cells.iter().enumerate().filter(|_| board.shape == shape) {
            if std::mem::replace(&mut shown[index], state) != state {
                cells[index].set(state);
            }
        }
    });
    signals
}
