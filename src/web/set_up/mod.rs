//! The controls of `Set up a position`.

use leptos::prelude::*;

use crate::app::Model;
use crate::app::set_up::Message;
use crate::language::text;
use crate::rules::Mark;
use crate::web::board::PieceIcon;
use crate::web::controls::Button;
use crate::web::screen::GameField;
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

/// The select of the board.
#[component]
pub fn BoardField() -> impl IntoView {
    let store = use_store();
    view! { <GameField on_choice=move |shape| store.dispatch(Message::ShapeChosen(shape)) /> }
}
