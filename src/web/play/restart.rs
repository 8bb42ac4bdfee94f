//! `Restart`, which stands with the scores whenever there is a score or a move.

use leptos::prelude::*;

use crate::series::Event;
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn Restart() -> impl IntoView {
    let can_restart = use_store().select(|model| model.play_view().can_restart);
    view! {
        <Show when=move || can_restart.get()>
            <Button key="button.restart" sends=Event::Restart class="icon-only" />
        </Show>
    }
}
