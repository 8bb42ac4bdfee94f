//! The board: an SVG grid of cells, and a second SVG over it for the marks.
//!
//! A browser repaints an SVG as a whole. With the marks in their own, a move does not repaint the
//! cells.

mod cell;
mod grid;
mod input;
mod marks;
mod overlay;
mod picture;

use leptos::prelude::*;

use super::store::use_store;
use crate::app::Model;
use crate::app::board::{BoardView, CellState, geometry, labels};
use crate::rules::{Mark, Outcome, Shape};
use grid::Grid;
use input::Input;
use marks::Marks;
use overlay::{Label, Overlay};
pub use picture::Picture;

/// How many pieces of confetti the stylesheet animates after a win.
const CONFETTI: usize = 24;

#[component]
pub fn Board(shape: Shape) -> impl IntoView {
    let input = Input::new(shape);
    let board = use_store().select(Model::board_view);
    let cells = signal_for_each_cell(board);
    let outcome = move || board.read().ending.map(|ending| ending.outcome);
    let has_stones = move || board.read().pieces[Mark::X].is_a_stone();
    let (margin, [width, height]) = (geometry::margin(shape), geometry::extent(shape));
    let view_box = format!("-{margin} -{margin} {width} {height}");
    let coordinates =
        move || labels::coordinates(shape).into_iter().map(|label| view! { <Label label /> });
    // The listeners sit on the `div`: a focus listener inside the SVG would make it a tab stop.
    view! {
        <div
            class="stage"
            class:crowded=move || !geometry::is_roomy(shape)
            class:over=move || outcome().is_some()
            class:stones=has_stones
            class:drawn=move || outcome() == Some(Outcome::Draw)
            class:flourish=move || board.read().ending.is_some_and(|ending| ending.is_a_persons_win)
            class:numbers=move || outcome().is_some() && board.read().is_numbered
            data-piece=move || Some(board.read().pieces[outcome()?.winner()?].style())
            style=("--width", move || width.to_string())
            style=("--height", move || height.to_string())
            on:mousedown=move |event| input.press(&event)
            on:keydown=move |event| input.key(&event)
            on:focusin=move |event| input.focus(&event)
            on:pointerover=move |event| input.hover(&event)
            on:pointerdown=move |event| input.hover(&event)
            on:pointerleave=move |event| input.hover(&event)
        >
            <svg class="board" viewBox=view_box.clone() role="none">
                <g aria-hidden="true" translate="no">
                    <Show when=has_stones>
                        <path class="wood" d=geometry::wood(shape) />
                        <path class="crossings" d=geometry::crossings(shape) />
                        <path class="stars" d=geometry::star_points(shape) />
                    </Show>
                    <Show when=move || board.read().has_coordinates>{coordinates().collect_view()}</Show>
                </g>
                <Grid shape input cells=cells.clone() />
            </svg>
            <svg class="drawings" viewBox=view_box aria-hidden="true">
                <path class="tile" d=move || board.read().drawings.last_move.clone() />
                <Marks shape cells />
                <Overlay board hovered=input.hovered.read_only() />
            </svg>
            <div class="confetti">{(0..CONFETTI).map(|_| view! { <i /> }).collect_view()}</div>
        </div>
    }
}

/// Gives each cell a signal, and sets only those that change. This is the page's only Leptos
/// effect: the usual memo for each cell would wake all 361 on 19×19 at every move.
fn signal_for_each_cell(board: Memo<BoardView>) -> Vec<RwSignal<CellState>> {
    let BoardView { shape, cells: mut shown, .. } = board.get_untracked();
    let signals: Vec<_> = shown.iter().copied().map(RwSignal::new).collect();
    let cells = signals.clone();
    Effect::new(move || {
        let board = board.read();
        // For a moment after a change of board, the view already describes the new board.
        for (index, &state) in board.cells.iter().enumerate().filter(|_| board.shape == shape) {
            if std::mem::replace(&mut shown[index], state) != state {
                cells[index].set(state);
            }
        }
    });
    signals
}
