//! The sheet `Rules`: what wins in gomoku, and how a game opens.

use leptos::prelude::*;

use crate::engine::has_even_openings;
use crate::language::text;
use crate::series::Event;
use crate::web::controls::{Select, Switch, WayBack};
use crate::web::store::use_store;

/// The message keys of each rule's name and of its explanation: freestyle, then exactly five.
const RULES: [(&str, &str); 2] =
    [("rules.freestyle", "rules.freestyle-help"), ("rules.exact", "rules.exact-help")];

#[component]
pub fn Rules() -> impl IntoView {
    let store = use_store();
    let shape = store.select(|model| model.game().shape());
    let chosen = move || usize::from(shape.get().is_exact());
    let can_go_back = store.select(|model| model.allows(&Event::WentBack.into()));
    view! {
        <Show when=move || can_go_back.get()>
            <WayBack said=text("status.put-aside") key="button.back" sends=Event::WentBack />
        </Show>
        <div class="group">
            <Select
                label=text("rules.rule")
                options=RULES.map(|(name, _)| text(name).into()).into()
                chosen=Signal::derive(move || Some(chosen()))
                on_choice=move |index: usize| store.dispatch(Event::ExactSet(index == 1))
            />
            <p class="help" prop:textContent=move || text(RULES[chosen()].1) />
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
