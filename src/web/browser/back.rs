//! Lets the browser's Back close a sheet, by a spare entry in its history.
//!
//! Closing a sheet any other way leaves the entry for the next one, because
//! `history.back()` takes effect late and could cancel a link that is opening.

use std::cell::Cell;

use leptos::prelude::{window, window_event_listener_untyped};
use wasm_bindgen::JsValue;

use super::address;

thread_local! {
    static WAS_ON_SPARE: Cell<bool> = const { Cell::new(false) };
}

fn is_on_spare() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

pub fn catch() {
    if !is_on_spare() {
        // If the browser refuses, the worst is that Back leaves the page.
        window().history().and_then(|history| history.push_state(&JsValue::TRUE, "")).ok();
        WAS_ON_SPARE.set(is_on_spare());
    }
}

/// `handle` says whether Back had something to close. If not, Back goes on past the spare entry.
pub fn listen(handle: impl Fn() -> bool + 'static) {
    WAS_ON_SPARE.set(is_on_spare());
    window_event_listener_untyped("popstate", move |_| {
        let left_spare = WAS_ON_SPARE.replace(is_on_spare());
        // Opening a link fires this event too.
        if address::fragment().is_empty() && !handle() && left_spare {
            window().history().and_then(|history| history.back()).ok();
        }
    });
}
