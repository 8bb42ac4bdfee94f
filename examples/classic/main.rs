//! The classic game, whole: a page to read in one sitting. `scripts/run --classic` serves it.
//!
//! The rules and the computer come from the library. Read `store.rs` first.

mod grid;
mod sidebar;
mod store;

use leptos::prelude::*;

use grid::Grid;
use sidebar::Sidebar;
use store::Store;

fn main() {
    // Shows a panic's message in the browser's console.
    console_error_panic_hook::set_once();
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    // Every component inside this one can now ask for the store.
    provide_context(Store::new());
    view! {
        <main>
            <Grid />
            <Sidebar />
        </main>
    }
}
