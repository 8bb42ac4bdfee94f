//! Lets the browser's Back leave a sheet or a place, by adding a history entry for each.
//!
//! Leaving in any other way keeps the entry for next time, because `history.back()` takes effect
//! late and could cancel a link that is opening.

use std::cell::Cell;

use leptos::prelude::{window, window_event_listener_untyped};

thread_local! {
    static LAST_DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// The number that the page stored in the current history entry. An entry just made by a link has
/// none.
fn depth() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}

/// Whether the page has been at this entry before, as after a reload.
pub fn has_been_here() -> bool {
    depth().is_some()
}

/// Adds history entries until there are `presses` of them. They are added all at once, because
/// Chromium's Back skips an entry that was added after a Back.
pub fn catch(presses: u32) {
    let Ok(history) = window().history() else { return };
    // If the browser refuses, Back merely leaves the page.
    if depth().is_none() {
        history.replace_state(&0.into(), "").ok();
    }
    for number in depth().unwrap_or(0) + 1..=presses {
        history.push_state(&number.into(), "").ok();
    }
    LAST_DEPTH.set(depth().unwrap_or(0));
}

/// How the browser came to the current history entry.
pub enum Arrival {
    Link,
    Back,
    Forward,
}

pub fn listen(handle: impl Fn(Arrival) + 'static) {
    // A link to a fragment fires this event too, even if the address holds that fragment already.
    window_event_listener_untyped("popstate", move |_| {
        handle(match depth() {
            None => Arrival::Link,
            Some(depth) if LAST_DEPTH.replace(depth) > depth => Arrival::Back,
            Some(_) => Arrival::Forward,
        });
    });
}

/// Goes back past the added entries, for a Back that had no sheet or place to leave.
pub fn leave_site() {
    let past_them_all = -1 - depth().unwrap_or(0) as i32;
    window().history().and_then(|history| history.go_with_delta(past_them_all)).ok();
}
