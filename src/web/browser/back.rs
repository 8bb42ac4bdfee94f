//! Lets the browser's Back leave a sheet or a place, by a spare entry in its history for each.
//!
//! Leaving any other way keeps the entry for the next time, because `history.back()`
//! takes effect late and could cancel a link that is opening.

use std::cell::Cell;

use leptos::prelude::{window, window_event_listener_untyped};

thread_local! {
    static LAST_DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// Each entry that the page has seen holds its number. One that a link has just made holds nothing.
fn depth() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}

/// Whether the page has been at this entry before, as after a reload.
pub fn has_been_here() -> bool {
    depth().is_some()
}

/// They are all added now, as Chromium's Back skips an entry that was added after a Back.
pub fn catch(presses: u32) {
    let Ok(history) = window().history() else { return };
    // If the browser refuses any of this, the worst is that Back leaves the page.
    if depth().is_none() {
        history.replace_state(&0.into(), "").ok();
    }
    for number in depth().unwrap_or(0) + 1..=presses {
        history.push_state(&number.into(), "").ok();
    }
    LAST_DEPTH.set(depth().unwrap_or(0));
}

/// How the page has come to the entry that it is at.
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

/// For a Back that had nothing to leave: goes on past the spare entries.
pub fn go_on() {
    let past_them_all = -1 - depth().unwrap_or(0) as i32;
    window().history().and_then(|history| history.go_with_delta(past_them_all)).ok();
}
