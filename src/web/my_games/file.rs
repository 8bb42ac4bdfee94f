//! Export and Import.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::app::Model;
use crate::app::my_games::Message;
use crate::app::my_games::file::{FileError, MAX_BYTES};
use crate::language::text;
use crate::web::browser::files;
use crate::web::controls::{Button, FileButton};
use crate::web::store::use_store;

#[component]
pub fn ExportAndImport() -> impl IntoView {
    let store = use_store();
    let import =
        move |file| spawn_local(async move { store.dispatch(Message::FileRead(read(file).await)) });
    view! {
        <p class="report" aria-live="polite" prop:textContent=store.select(Model::import_report) />
        <div class="buttons">
            <Button key="button.export" sends=Message::Export />
            <FileButton label=text("button.import") on_file=import />
        </div>
        <p class="help" prop:textContent=text("mine.keys") />
    }
}

async fn read(file: File) -> Result<String, FileError> {
    files::read(&file, "UTF-8", MAX_BYTES, FileError::TooLarge, FileError::Unreadable).await
}
