//! Alerts, each of which stays until it is dismissed or stops being true.

use leptos::prelude::*;

use super::button::{Button, icons};
use super::live;
use crate::web::notices::Notices;

#[component]
pub fn Alerts(notices: Notices) -> impl IntoView {
    let all = Memo::new(move |_| notices.all());
    let alert = move |(topic, text): (_, String)| {
        view! {
            <div class="alert">
                <p role="alert">{text}</p>
                {Button::new("Dismiss", move || notices.clear(topic)).icon(icons::CLOSE).class("icon-only").view()}
            </div>
        }.into_any()
    };
    live::views(move || all.get().into_iter().map(alert))
}
