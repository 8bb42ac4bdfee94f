//! A file input that looks like a button.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

#[component]
pub fn FileButton(label: &'static str, #[prop(into)] on_file: Callback<(File,)>) -> impl IntoView {
    let choose = move |event| {
        let field = event_target::<HtmlInputElement>(&event);
        let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        field.set_value("");
        on_file.run((file,));
    };
    view! {
        <label class="button">
            <span prop:textContent=label />
            <input type="file" on:change=choose />
        </label>
    }
}
