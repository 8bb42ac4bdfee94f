//! The controls of `Set up a position`.

use leptos::prelude::*;

use crate::app::Model;
use crate::app::board::wording::full_name;
use crate::app::set_up::Message;
use crate::language::text;
use crate::rules::{Mark, Shape};
use crate::web::board::PieceIcon;
use crate::web::controls::{Button, Select};
use crate::web::store::use_store;

/// Stands in the cards' place: which piece a tap puts down, and `Clear`.
#[component]
pub fn Brushes() -> impl IntoView {
    let store = use_store();
    let pieces = store.select(Model::pieces);
    let chosen = store.select(|model| Some(model.set_up_view()?.brush));
    let can_clear = store.select(|model| model.allows(&Message::Clear.into()));
    let brush = move |mark: Mark| {
        let piece = pieces.get()[mark];
        view! {
            <Button key="set-up.brush" label=piece.to_string() sends=Message::BrushChosen(mark) attr:aria-pressed=move || (chosen.get() == Some(mark)).to_string()>
                <PieceIcon piece />
            </Button>
        }
    };
    view! {
        <div class="players brushes" role="group" aria-label=text("set-up.brush")>
            {move || Mark::BOTH.map(brush)}
            <Button key="button.clear" sends=Message::Clear class:withheld=move || !can_clear.get() />
        </div>
    }
}

/// The select of the board. The one that the sheet opened on stays on offer.
#[component]
pub fn BoardField() -> impl IntoView {
    let store = use_store();
    let first = store.peek(|model| model.game().shape());
    let mut boards = Shape::NAMED.map(|board| board.preferring(first.rule())).to_vec();
    boards.extend(Some(first).filter(|first| !boards.contains(first)));
    let (options, listed) = (boards.iter().copied().map(full_name).collect(), boards.clone());
    let chosen = store.select(move |model| {
        listed.iter().position(|board| board.freestyle() == model.game().shape().freestyle())
    });
    view! { <Select label=text("match.game") options chosen on_choice=move |index: usize| store.dispatch(Message::ShapeChosen(boards[index])) /> }
}
