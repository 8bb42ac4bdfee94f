//! Files: fetching the site's own when they are needed, and reading or saving the player's.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::js_sys::Array;
use web_sys::{Blob, File, HtmlElement, Response, Url};

use super::dom;

/// The text of the file whose address the build wrote into the `<meta>` with this name.
pub async fn fetch(name: &str) -> Option<String> {
    let response: Response =
        window().fetch_with_str(&dom::setting(name)?).await.ok()?.unchecked_into();
    response.ok().then(|| response.text())?.ok()?.await.ok()?.as_string()
}

/// A file's text, or the caller's error if the file is over `max_bytes` or cannot be read.
pub async fn read<E>(
    file: &File,
    max_bytes: usize,
    too_large: E,
    unreadable: E,
) -> Result<String, E> {
    if file.size() > max_bytes as f64 {
        return Err(too_large);
    }
    file.text().await.ok().and_then(|text| text.as_string()).ok_or(unreadable)
}

/// Saves `text` as a download. The blob is never freed, as nothing says when the browser has
/// finished.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Some(())
}
