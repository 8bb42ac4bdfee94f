//! The alerts.

use leptos::prelude::*;

use crate::app::{Message, Notice};
use crate::language::text;
use crate::web::controls::{Button, drawn, each, icons};

#[component]
pub fn Alerts() -> impl IntoView {
    let alert = |notice: Notice| {
        view! {
            <div class="alert">
                <p role="alert" prop:textContent=notice.text() />
                <Button label=text("button.dismiss") sends=Message::Dismiss(notice) icon=icons::CLOSE class="icon-only" />
            </div>
        }.into_any()
    };
    drawn(|model| model.notices.0.clone(), move |notices| each(notices, alert))
}
