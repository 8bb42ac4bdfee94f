//! The page in the browser: the store that runs the model, and the components that draw it.
//!
//! Words go in by `prop:textContent`, never as an element's children. A browser's translator
//! swaps text nodes for its own, and Leptos would go on writing to the ones that it took out.

mod board;
mod browser;
mod controls;
mod effects;
mod listeners;
mod sidebar;
mod store;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::app::{Message, Model};
use board::Board;
use browser::dom;
use controls::drawn;
use sidebar::Sidebar;
use store::Store;

/// Mounts the page, in place of the picture of it that `index.html` shows meanwhile.
pub fn start() {
    #[cfg(debug_assertions)]
    console_error_panic_hook::set_once();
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
    let parts = |_language| {
        // Cells are rebuilt only for a new shape, so that the one in focus keeps it.
        let board =
            drawn(|model| model.game().shape(), |shape| view! { <Board shape /> }.into_any());
        view! { {board} <Sidebar /> }.into_any()
    };
    // Not on the window, which hears no tap on plain background in iOS.
    let leave_sheet = move |event: MouseEvent| {
        if store.peek(|model| model.sheet.is_some())
            && dom::is_outside(&event, ".sheet, [aria-expanded]")
        {
            store.dispatch(Message::LeaveSheet);
        }
    };
    view! {
        <main class=move || format!("app {}", store.read(Model::place)) on:click=leave_sheet>
            {drawn(|model| model.language.clone(), parts)}
        </main>
    }
}
