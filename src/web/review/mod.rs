//! A review's controls, lists and graph, which take the toolbar's place.

mod graph;
mod lists;
mod panel;

use leptos::prelude::*;

use super::store::use_store;
use crate::app::board::Pieces;
use crate::app::review::Review;
pub use panel::ReviewPanel;

/// Selects a part of the review that is on screen.
fn select<T>(part: fn(&Review, Pieces) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    use_store().select(move |model| {
        model.place.review().map(|review| part(review, model.pieces())).unwrap_or_default()
    })
}
