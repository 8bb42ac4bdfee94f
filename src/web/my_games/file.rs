//! Export and Import.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::app::my_games::Message;
use crate::app::my_games::file::{FileError, MOST_BYTES};
use crate::language::text;
use crate::web::controls::Button;
use crate::web::screen::SheetAlert;
use crate::web::store::use_store;

#[component]
pub fn ExportAndImport() -> impl IntoView {
    let store = use_store();
    let field = NodeRef::<Input>::new();
    let import = move |_| {
        let Some(field) = field.get() else { return };
        let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        field.set_value("");
        spawn_local(async move { store.dispatch(Message::FileRead(read(file).await)) });
    };
    view! {
        <div class="transfer">
            <p class="help" prop:textContent=text("mine.file") />
            <Button label=text("button.export") sends=Message::Export />
            <label class="button">
                <span prop:textContent=text("button.import") />
                <input node_ref=field type="file" on:change=import />
            </label>
        </div>
        <p class="report" aria-live="polite" prop:textContent=store.select(|model| model.my_games.import_report()) />
        <SheetAlert />
    }
}

async fn read(file: File) -> Result<String, FileError> {
    if file.size() > MOST_BYTES as f64 {
        return Err(FileError::TooLarge);
    }
    file.text().await.ok().and_then(|text| text.as_string()).ok_or(FileError::Unreadable)
}
