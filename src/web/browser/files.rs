//! The site's own files that are fetched only when they are needed.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Response;

use super::dom;

/// The text of the file whose address the build wrote into the `<meta>` with this name.
pub async fn fetch(name: &str) -> Option<String> {
    let response: Response =
        window().fetch_with_str(&dom::setting(name)?).await.ok()?.unchecked_into();
    response.ok().then(|| response.text())?.ok()?.await.ok()?.as_string()
}
