//! The alert that belongs to the open sheet.

use leptos::prelude::*;

use crate::app::Notice;
use crate::web::store::use_store;

#[component]
pub fn SheetAlert() -> impl IntoView {
    let words = use_store().select(|model| model.notices.in_sheet.as_ref().map(Notice::text));
    move || {
        words.get().map(|words| view! { <p class="warning" role="alert" prop:textContent=words /> })
    }
}
