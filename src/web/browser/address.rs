//! The address bar.

use leptos::prelude::window;

/// The fragment, with its `#`, or nothing.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The query, with its `?`, or nothing.
pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// A link to this page, with none of the sender's own query or fragment.
pub fn link_to(fragment: &str) -> String {
    format!("{}#{fragment}", page().split('?').next().unwrap_or_default())
}

/// The page's address without a fragment.
fn page() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// The folder that the page is in, which tells copies on one site apart.
pub fn folder() -> String {
    let mut path = window().location().pathname().unwrap_or_default();
    path.truncate(path.rfind('/').map_or(0, |slash| slash + 1));
    path
}

pub fn set_fragment(fragment: &str) {
    replace(&if fragment.is_empty() { page() } else { format!("{}#{fragment}", page()) });
}

pub fn clear_query() {
    replace(&link_to("").replace('#', &fragment()));
}

fn replace(address: &str) {
    if let Ok(history) = window().history() {
        // If the browser refuses, a reload merely opens the link again.
        let state = history.state().unwrap_or_default();
        history.replace_state_with_url(&state, "", Some(address)).ok();
    }
}

/// Whether the page's address means "this computer", and so is no use to anyone else.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    host.starts_with("127.") || ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str())
}
