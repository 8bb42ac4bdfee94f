//! The clipboard and the system's share sheet. Plain http has neither.

use leptos::prelude::{untrack, window};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Reflect;

fn is_offered(feature: &str) -> bool {
    Reflect::has(&window().navigator(), &feature.into()).unwrap_or(false)
}

/// Copies `text`, and reports whether it worked. Safari allows this only
/// straight from a click.
pub fn copy(text: &str, report: impl Fn(bool) + Copy + 'static) {
    if !is_offered("clipboard") {
        return report(false);
    }
    let [copied, refused] = [true, false]
        .map(|worked| Closure::<dyn FnMut(JsValue)>::new(move |_| untrack(|| report(worked))));
    drop(window().navigator().clipboard().write_text(text).then2(&copied, &refused));
    copied.forget();
    refused.forget();
}

pub fn has_share_sheet() -> bool {
    is_offered("share")
}

pub fn open_share_sheet(link: &str) {
    let data = web_sys::ShareData::new();
    data.set_url(link);
    // Closing the sheet rejects its promise, and is no fault.
    let closed = Closure::<dyn FnMut(JsValue)>::new(drop);
    drop(window().navigator().share_with_data(&data).catch(&closed));
    closed.forget();
}
