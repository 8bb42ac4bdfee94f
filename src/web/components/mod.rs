//! The page's parts, and the state that they all share.

mod alerts;
mod board;
mod board_input;
mod button;
mod card;
mod cell;
mod custom_size;
mod drawing;
mod live;
mod review_panel;
mod select;
mod settings;
mod share;
mod sheet;
mod sidebar;
mod status;
mod toolbar;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::browser::dom;
use super::lessons::Lessons;
use super::pointer::Pointer;
use super::review::Reviewer;
use super::scene::Scene;
use super::store::Store;
use board::Board;
use sheet::Sheets;
use sidebar::Sidebar;

/// Handles to all the page's state. It is made once, at the root, so that no
/// callback can outlive it.
#[derive(Clone, Copy)]
struct Page {
    store: Store,
    lessons: Lessons,
    reviewer: Reviewer,
    pointer: Pointer,
    sheets: Sheets,
    scene: Memo<Scene>,
}

#[component]
pub fn App() -> impl IntoView {
    let store = untrack(Store::open);
    let (lessons, reviewer) = (Lessons::new(store), untrack(|| Reviewer::new(store)));
    let scene = Memo::new(move |_| match reviewer.review() {
        Some(review) => Scene::reviewed(&review),
        None => Scene::live(store, lessons),
    });
    let page = Page {
        store,
        lessons,
        reviewer,
        pointer: Pointer::new(store, reviewer),
        sheets: Sheets::new(),
        scene,
    };
    dom::listen("keydown", move |event| review_panel::on_key(reviewer, event.unchecked_ref()));
    // Cells are rebuilt only for a new shape, so that the one in focus keeps it.
    let shape = Memo::new(move |_| scene.read().game.shape());
    let board = move || [view! { <Board page shape=shape.get() /> }.into_any()];
    let class = move || if reviewer.is_open() { "app reviewing" } else { "app" };
    view! {
        <main class=live::text(class)>
            {live::views(board)}
            <Sidebar page />
        </main>
    }
}
