//! The board: an SVG grid of cells, and more SVGs over it for the marks and what is drawn on them.
//!
//! A browser repaints an SVG as a whole. With the board in layers, a move repaints neither the cells
//! nor the marks of other rows.

mod cell;
mod grid;
mod ground;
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
use ground::Ground;
use input::Input;
use marks::Marks;
use overlay::{Label, Overlay, Underlay};
pub use picture::{Picture, PieceIcon};

/// How many pieces of confetti the stylesheet animates after a win.
const CONFETTI: usize = 24;

#[component]
pub fn Board(shape: Shape) -> impl IntoView {
    let input = Input::new(shape);
    let board = use_store().select(Model::board_view);
    let cells = signal_for_each_cell(board);
    let ending = Memo::new(move |_| board.read().ending);
    let pieces = Memo::new(move |_| board.read().pieces);
    let margin = Memo::new(move |_| board.read().margin);
    let outcome = move || ending.get().map(|ending| ending.outcome);
    let has_stones = move || pieces.get()[Mark::X].is_a_stone();
    let extent = move || geometry::extent(shape, margin.get());
    let view_box =
        Memo::new(move |_| format!("-{0} -{0} {1} {2}", margin.get(), extent()[0], extent()[1]));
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
            class:flourish=move || ending.get().is_some_and(|ending| ending.is_a_persons_win)
            data-piece=move || Some(pieces.get()[outcome()?.winner()?].style())
            style=("--aspect", move || format!("{} / {}", extent()[0], extent()[1]))
            on:mousedown=move |event| input.press(&event)
            on:keydown=move |event| input.key(&event)
            on:focusin=move |event| input.focus(&event)
            on:pointerover=move |event| input.hover(&event)
            on:pointerdown=move |event| input.hover(&event)
            on:pointerleave=move |event| input.hover(&event)
        >
            <svg class="board" viewBox=view_box role="none">
                {move || view! { <Ground shape has_stones=has_stones() margin=margin.get() /> }}
                <Grid shape input cells=cells.clone() />
            </svg>
            <svg class="drawings" viewBox=view_box aria-hidden="true">
                <Underlay board />
            </svg>
            <Marks shape cells view_box />
            <svg class="drawings" viewBox=view_box aria-hidden="true">
                <g translate="no">
                    <Show when=move || board.read().has_coordinates>{coordinates().collect_view()}</Show>
                </g>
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
