//! The alerts.

use leptos::prelude::*;

use super::controls::{Button, icons};
use super::store::use_store;
use crate::app::{Message, Notice, my_games};
use crate::language::text;

#[component]
pub fn Alerts() -> impl IntoView {
    let notices = use_store().select(|model| model.alerts().to_vec());
    let alert = |notice: Notice| {
        view! {
            <div class="alert">
                <p role="alert" prop:textContent=notice.text() />
                {notice.offers_export().then(|| view! { <Button label=text("button.export") sends=my_games::Message::Export /> })}
                <Button label=text("button.dismiss") sends=Message::Dismiss(notice) icon=icons::CLOSE class="icon-only" />
            </div>
        }
    };
    move || notices.get().into_iter().map(alert).collect_view()
}
