//! The select of a game, for a match or for a position that is being set up.

use leptos::prelude::*;

use crate::app::board::wording::full_name;
use crate::language::text;
use crate::rules::Shape;
use crate::web::controls::Select;
use crate::web::store::use_store;

/// Offers the named games. The board that the field opened on stays on offer, with its rule.
#[component]
pub fn GameField(#[prop(into)] on_choice: Callback<(Shape,)>) -> impl IntoView {
    let store = use_store();
    let first = store.peek(|model| model.game().shape());
    let mut boards = Shape::NAMED.map(|board| board.preferring(first.rule())).to_vec();
    boards.extend(Some(first).filter(|first| !boards.contains(first)));
    let (options, listed) = (boards.iter().copied().map(full_name).collect(), boards.clone());
    let chosen = store.select(move |model| {
        listed.iter().position(|board| board.freestyle() == model.game().shape().freestyle())
    });
    view! { <Select label=text("match.game") options chosen on_choice=move |index: usize| on_choice.run((boards[index],)) /> }
}
