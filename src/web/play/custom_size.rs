//! The fields for a board of any size.

use leptos::prelude::*;

use crate::app::play::{SizeMessage, wording};
use crate::language::text;
use crate::web::controls::{Button, aria};
use crate::web::store::use_store;

#[component]
pub fn CustomSize() -> impl IntoView {
    let fault = use_store().select(|model| model.size_form().fault().map(wording::bad_size));
    view! {
        <div class="group custom">
            <SizeField label=text("settings.columns") index=0 />
            <SizeField label=text("settings.rows") index=1 />
            <SizeField label=text("settings.line") index=2 />
            <Button key="button.apply" sends=SizeMessage::Apply class="primary" />
            {move || fault.get().map(|fault| view! { <p id="size-fault" role="alert" prop:textContent=fault /> })}
        </div>
    }
}

#[component]
fn SizeField(label: &'static str, index: usize) -> impl IntoView {
    let store = use_store();
    let typed = store.select(move |model| model.size_form().typed(index).to_owned());
    let is_at_fault = store.select(move |model| model.size_form().field_at_fault() == Some(index));
    view! {
        <label>
            <span prop:textContent=label />
            <input
                type="text"
                inputmode="numeric"
                aria-invalid=move || aria(is_at_fault.get())
                aria-describedby=move || is_at_fault.get().then_some("size-fault")
                prop:value=typed
                on:input=move |event| store.dispatch(SizeMessage::Typed(index, event_target_value(&event)))
                on:change=move |_| store.dispatch(SizeMessage::FieldLeft)
                on:keydown=move |event| if event.key() == "Enter" { store.dispatch(SizeMessage::Apply) }
            />
        </label>
    }
}
