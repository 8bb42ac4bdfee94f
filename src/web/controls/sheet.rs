//! The frame round a sheet: its title, its alerts, and the scrim that covers the rest of the page.

use leptos::prelude::*;

use super::button::Button;
use crate::app::{Model, Navigation, Sheet};
use crate::web::store::use_store;

#[component]
pub fn SheetFrame(sheet: Sheet, children: Children) -> impl IntoView {
    let store = use_store();
    let alerts = store.select(Model::sheet_alerts);
    let alert = |words| view! { <p class="warning" role="alert" prop:textContent=words /> };
    view! {
        <div
            class="scrim"
            on:mousedown=|event| event.prevent_default()
            on:click=move |_| store.dispatch(Navigation::CloseSheet)
        />
        <div class="sheet" role="dialog" aria-modal="true" tabindex="-1" aria-labelledby="sheet-title">
            <div class="sheet-top">
                <h2 id="sheet-title" prop:textContent=sheet.title() />
                <Button key="button.close" sends=Navigation::CloseSheet class="icon-only" />
                {move || alerts.get().into_iter().map(alert).collect_view()}
            </div>
            {children()}
        </div>
    }
}
