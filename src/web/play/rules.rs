//! The sheet `Rules`: what wins in gomoku, and how a game opens.

use leptos::prelude::*;

use crate::engine::has_even_openings;
use crate::language::text;
use crate::series::Event;
use crate::web::controls::{Switch, WayBack};
use crate::web::screen::RuleField;
use crate::web::store::use_store;

#[component]
pub fn Rules() -> impl IntoView {
    let store = use_store();
    let shape = store.select(|model| model.game().shape());
    let can_go_back = store.select(|model| model.allows(&Event::WentBack.into()));
    view! {
        <Show when=move || can_go_back.get()>
            <WayBack said=text("status.put-aside") key="button.back" sends=Event::WentBack />
        </Show>
        <div class="group">
            <RuleField />
            <Show when=move || has_even_openings(shape.get())>
                <Switch
                    label=text("rules.even-opening")
                    detail=text("rules.even-opening-help")
                    is_on=store.select(|model| model.play_view().has_even_openings)
                    on_flip=move |is_on| store.dispatch(Event::EvenOpeningsSet(is_on))
                />
            </Show>
        </div>
    }
}
