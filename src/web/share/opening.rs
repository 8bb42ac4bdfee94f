//! A game from elsewhere: pasted, chosen as a file, or dropped on the page.

use leptos::ev::{self, DragEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::app::share::{Message, named_encoding};
use crate::formats::records::{MAX_BYTES, RecordError};
use crate::language::text;
use crate::web::browser::{dom, files};
use crate::web::controls::{Button, FileButton};
use crate::web::store::{Store, use_store};

#[component]
pub fn OpenAGame() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="group share">
            <textarea
                aria-label=text("share.moves")
                placeholder=text("share.example")
                spellcheck="false"
                on:input=move |event| store.dispatch(Message::MovesTyped(event_target_value(&event)))
            />
            <Button key="button.open" sends=Message::OpenMoves />
            <FileButton label=text("button.file") on_file=move |file| open(store, file) />
            <p class="help" prop:textContent=text("share.formats") />
        </div>
    }
}

/// Opens a file that is dropped on the page, which the browser would otherwise navigate to. A drop
/// on a file input is left to that input.
pub fn listen_for_a_drop(store: Store) {
    let is_for_the_page = |event: &DragEvent| {
        let has_files = event
            .data_transfer()
            .is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0));
        has_files && dom::is_outside(event, "input[type=file]")
    };
    window_event_listener(ev::dragover, move |event| {
        if is_for_the_page(&event) {
            event.prevent_default();
        }
    });
    window_event_listener(ev::drop, move |event| {
        let file = event.data_transfer().and_then(|dropped| dropped.files()?.get(0));
        if let Some(file) = file.filter(|_| is_for_the_page(&event)) {
            event.prevent_default();
            open(store, file);
        }
    });
}

fn open(store: Store, file: File) {
    spawn_local(async move {
        let mut text = read(&file, "UTF-8").await;
        if let Some(encoding) = text.as_deref().ok().and_then(named_encoding) {
            text = read(&file, encoding).await;
        }
        store.dispatch(Message::FileRead(text));
    });
}

async fn read(file: &File, encoding: &str) -> Result<String, RecordError> {
    files::read(file, encoding, MAX_BYTES, RecordError::TooLarge, RecordError::Unreadable).await
}
