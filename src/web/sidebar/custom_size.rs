//! The fields for a board of any size.

use leptos::prelude::*;

use crate::app::SizeMessage;
use crate::language::text;
use crate::web::controls::{Button, aria, drawn, each};
use crate::web::store::use_store;
use crate::wording::notices;

#[component]
pub fn CustomSize() -> impl IntoView {
    let alert = |fault| {
        view! { <p id="size-fault" role="alert" prop:textContent=notices::bad_size(fault) /> }
            .into_any()
    };
    view! {
        <div class="custom">
            <SizeField label=text("settings.columns") index=0 />
            <SizeField label=text("settings.rows") index=1 />
            <SizeField label=text("settings.line") index=2 />
            <Button label=text("button.apply") sends=SizeMessage::Apply class="primary" />
            {drawn(|model| model.size_form.fault(), move |fault| each(fault, alert))}
        </div>
    }
}

#[component]
fn SizeField(label: &'static str, index: usize) -> impl IntoView {
    let store = use_store();
    let typed = store.select(move |model| model.size_form.texts[index].clone());
    let is_at_fault = move || store.read(|model| model.size_form.field_at_fault() == Some(index));
    view! {
        <label>
            <span prop:textContent=label.to_owned() />
            <input
                type="text"
                inputmode="numeric"
                aria-invalid=move || aria(is_at_fault())
                aria-describedby=move || is_at_fault().then(|| "size-fault".to_owned())
                prop:value=move || typed.get()
                on:input=move |event| store.dispatch(SizeMessage::Typed(index, event_target_value(&event)))
                on:change=move |_| store.dispatch(SizeMessage::FieldLeft)
                on:keydown=move |event| if event.key() == "Enter" { store.dispatch(SizeMessage::Apply) }
            />
        </label>
    }
}
