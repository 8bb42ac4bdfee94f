//! Views that come and go, or are drawn afresh, as the model changes.
//!
//! Leptos has `<Show>` and typed lists for this, but compiles its machinery again for each
//! type that it meets. Here every use shares one type, which saves some kilobytes.

use std::sync::Mutex;

use leptos::prelude::*;

use crate::app::Model;
use crate::web::store::use_store;

/// Draws one part of the model, and again whenever that part changes.
pub fn drawn<T: PartialEq + Send + 'static>(
    part: impl Fn(&Model) -> T + Copy + Send + Sync + 'static,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let (store, last) = (use_store(), Mutex::new(None));
    let has_changed = move |model: &Model| {
        let mut last = last.lock().expect("a page has one thread");
        last.replace(part(model)) != *last
    };
    redrawn(Box::new(has_changed), Box::new(move || draw(store.peek(part))))
}

fn redrawn(
    has_changed: Box<dyn Fn(&Model) -> bool + Send + Sync>,
    draw: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let store = use_store();
    let changes = Memo::new(move |count: Option<&usize>| {
        count.unwrap_or(&0) + usize::from(store.read(&has_changed))
    });
    (move || {
        drop(changes.read());
        untrack(&draw)
    })
    .into_any()
}

/// Draws a view only while something is so.
pub fn when(is_so: fn(&Model) -> bool, draw: fn() -> AnyView) -> AnyView {
    drawn(is_so, move |is_so| if is_so { draw() } else { ().into_any() })
}

/// Draws each item of a list, or an `Option`'s if it has one.
pub fn each<T>(items: impl IntoIterator<Item = T>, draw: impl Fn(T) -> AnyView) -> AnyView {
    items.into_iter().map(draw).collect::<Vec<_>>().into_any()
}
