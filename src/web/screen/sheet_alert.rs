//! The alert that belongs to the open sheet.

use leptos::prelude::*;

use crate::app::Model;
use crate::web::store::use_store;

#[component]
pub fn SheetAlert() -> impl IntoView {
    let words = use_store().select(Model::sheet_alert);
    move || {
        words.get().map(|words| view! { <p class="warning" role="alert" prop:textContent=words /> })
    }
}
