//! What stands in the cards' place in a puzzle.

use leptos::prelude::*;

use crate::app::{Navigation, Sheet};
use crate::web::board::PieceIcon;
use crate::web::controls::Button;
use crate::web::store::use_store;

/// The player's piece, the puzzle's name and the player's progress, beside `All puzzles`.
#[component]
pub fn PuzzleCard() -> impl IntoView {
    let contents = use_store().select(|model| {
        let puzzles = model.puzzles_view()?;
        Some((model.pieces()[puzzles.solver()?], puzzles.name()?, puzzles.standing()?))
    });
    let draw = |(piece, name, standing)| {
        view! {
            <span class="avatar"><PieceIcon piece /></span>
            <b prop:textContent=name />
            <small prop:textContent=standing />
        }
    };
    view! {
        <div class="players puzzling">
            <div class="card"><div>{move || contents.get().map(draw)}</div></div>
            <Button key="button.all-puzzles" sends=Navigation::OpenSheet(Sheet::AllPuzzles) />
        </div>
    }
}
