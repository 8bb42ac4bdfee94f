//! The alerts.

use leptos::prelude::*;

use super::controls::Button;
use super::store::use_store;
use crate::app::{Message, Model, Notice, my_games};

#[component]
pub fn Alerts() -> impl IntoView {
    let notices = use_store().select(Model::alerts);
    let alert = |notice: Notice| {
        view! {
            <div class="alert">
                <p role="alert" prop:textContent=notice.text() />
                {notice.offers_export().then(|| view! { <Button key="button.export" sends=my_games::Message::Export /> })}
                <Button key="button.dismiss" sends=Message::Dismiss(notice) class="icon-only" />
            </div>
        }
    };
    move || notices.get().into_iter().map(alert).collect_view()
}
