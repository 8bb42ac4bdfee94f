//! Files: the site's own that are fetched when they are needed, and the player's, to read or to save.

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

/// Its text, or the caller's error for a file over `most_bytes` or for one that cannot be read.
pub async fn read<E>(
    file: &File,
    most_bytes: usize,
    too_large: E,
    unreadable: E,
) -> Result<String, E> {
    if file.size() > most_bytes as f64 {
        return Err(too_large);
    }
    file.text().await.ok().and_then(|text| text.as_string()).ok_or(unreadable)
}

/// Saves `text` as a download. Its memory goes with the page, as nothing says when the browser is done with it.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Some(())
}
