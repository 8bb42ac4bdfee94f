//! The toolbar, whose buttons the model chooses.

use leptos::prelude::*;

use super::controls::Controls;
use super::store::use_store;
use crate::app::Model;

#[component]
pub fn Toolbar() -> impl IntoView {
    let store = use_store();
    let controls = store.select(Model::toolbar);
    view! {
        <div
            class="toolbar"
            class:raised=move || controls.read().iter().any(|control| control.is_primary)
            class:held=move || store.is_toolbar_held()
        >
            <Controls controls />
        </div>
    }
}
