//! How the components of a review read the model.

use leptos::prelude::*;

use crate::app::board::Pieces;
use crate::app::review::Review;
use crate::web::store::use_store;

/// Selects a part of the review that is on screen.
pub fn select<T>(part: fn(&Review, Pieces) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    use_store().select(move |model| {
        model.review_view().map(|review| part(review, model.pieces())).unwrap_or_default()
    })
}
