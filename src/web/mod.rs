//! The page in the browser: the store that runs the model, and the components that draw it.
//!
//! Text is set with `prop:textContent`, never as an element's children. A browser's translator
//! swaps text nodes for its own, and Leptos would keep writing to the nodes that were removed.

// The frame.
mod alerts;
mod chooser;
mod double_tap;
mod effects;
mod embedded;
mod header;
mod listeners;
mod sheets;
mod sidebar;
mod store;
mod toolbar;

// The features.
mod friend;
mod lesson;
mod my_games;
mod play;
mod puzzle;
mod review;
mod set_up;
mod settings;
mod share;

// What they share.
mod board;
mod browser;
mod controls;
mod screen;

use leptos::prelude::*;

use crate::app::PlaceKind;
use crate::formats::text::PAGES_SEGMENTER;
use board::Board;
use browser::{dom, segmenter};
use double_tap::DoubleTapGuard;
use embedded::EmbeddedSidebar;
use sidebar::Sidebar;
use store::{Store, use_store};

/// Mounts the page, replacing the placeholder that `index.html` shows while the wasm loads.
pub fn start() {
    #[cfg(debug_assertions)]
    console_error_panic_hook::set_once();
    PAGES_SEGMENTER.get_or_init(|| segmenter::character_lengths);
    if let Some(placeholder) = document().get_element_by_id("placeholder") {
        placeholder.remove();
    }
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let store = Store::new();
    provide_context(store);
    listeners::connect(store);
    let guard = DoubleTapGuard::new(store);
    window_event_listener_untyped("popstate", move |_| guard.reset());
    let place = store.select(|model| model.place_kind());
    let language =
        store.select(|model| (model.settings_view().language, model.settings_view().failed_loads));
    view! {
        <main
            class="app"
            class:reviewing=move || matches!(place.get(), PlaceKind::Review | PlaceKind::Lesson)
            on:mousedown:capture=move |event| guard.press(&event)
            on:click:capture=move |event| guard.click(&event)
            on:keydown:capture=move |_| guard.reset()
            on:input:capture=move |_| guard.reset()
        >
            {move || {
                // Every word is drawn afresh in a new language.
                let _language = language.get();
                view! { <Page /> }
            }}
        </main>
    }
}

#[component]
fn Page() -> impl IntoView {
    // Cells are rebuilt only for a new shape, so that the focused cell keeps the focus.
    let shape = use_store().select(|model| model.game().shape());
    view! {
        {move || view! { <Board shape=shape.get() /> }}
        {if dom::is_embedded() { EmbeddedSidebar().into_any() } else { Sidebar().into_any() }}
    }
}
