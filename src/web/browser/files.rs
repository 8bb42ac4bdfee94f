//! Files: fetching the site's own when they are needed, and reading or saving the player's.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::js_sys::{Array, Promise};
use web_sys::{AbortSignal, Blob, File, FileReader, HtmlElement, RequestInit, Response, Url};

use super::dom;

/// A fetch that takes longer has failed, so that it can be tried again.
const PATIENCE_MILLIS: u32 = 10_000;

/// The text of one of the site's files. The build writes their folder into a `<meta>`.
pub async fn fetch(path: &str) -> Option<String> {
    let (address, options) = (dom::setting("files")? + path, RequestInit::new());
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MILLIS)));
    let response: Response =
        window().fetch_with_str_and_init(&address, &options).await.ok()?.unchecked_into();
    response.ok().then(|| response.text())?.ok()?.await.ok()?.as_string()
}

/// A file's text, or the caller's error if the file is over `max_bytes` or cannot be read. The
/// browser decodes it by its byte-order mark, or else as `encoding` if that is one, or else as UTF-8.
pub async fn read<E>(
    file: &File,
    encoding: &str,
    max_bytes: usize,
    too_large: E,
    unreadable: E,
) -> Result<String, E> {
    if file.size() > max_bytes as f64 {
        return Err(too_large);
    }
    decode(file, encoding).await.ok_or(unreadable)
}

async fn decode(file: &File, encoding: &str) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text_with_label(file, encoding).ok()?;
    Promise::new(&mut |done, _| reader.set_onloadend(Some(&done))).await.ok()?;
    reader.result().ok()?.as_string()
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
