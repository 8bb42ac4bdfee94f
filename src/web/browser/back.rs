//! Lets the browser's Back leave a sheet or a place, by a spare entry in its history for each.
//!
//! Leaving any other way keeps the entry for the next time, because `history.back()`
//! takes effect late and could cancel a link that is opening.

use std::cell::Cell;

use leptos::prelude::{window, window_event_listener_untyped};

use super::address;

thread_local! {
    static LAST_DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// Each spare entry holds its number.
fn depth() -> u32 {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_f64()).map_or(0, |depth| depth as u32)
}

/// They are all added now, as Chromium's Back skips an entry that was added after a Back.
pub fn catch(presses: u32) {
    for number in depth() + 1..=presses {
        // If the browser refuses, the worst is that Back leaves the page.
        window().history().and_then(|history| history.push_state(&number.into(), "")).ok();
    }
    LAST_DEPTH.set(depth());
}

/// `handle` says whether Back had something to leave. If not, Back goes on past the spare entries.
pub fn listen(handle: impl Fn() -> bool + 'static) {
    LAST_DEPTH.set(depth());
    window_event_listener_untyped("popstate", move |_| {
        let is_back = LAST_DEPTH.replace(depth()) > depth();
        // Opening a link fires this event too.
        if is_back && address::fragment().is_empty() && !handle() {
            let past_them_all = -1 - depth() as i32;
            window().history().and_then(|history| history.go_with_delta(past_them_all)).ok();
        }
    });
}
