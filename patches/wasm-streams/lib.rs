//! Takes the place of the crate `wasm-streams`, to keep 7 KB out of the download.
//!
//! Leptos needs that crate to compile its server functions, which this game never
//! calls. But it exports classes to JavaScript, and the linker may not drop an export.
//! This has only the names that Leptos mentions. Deleting it changes nothing but the size.

use futures::stream::Empty;
use wasm_bindgen::JsValue;

pub enum ReadableStream {}

impl ReadableStream {
    pub fn from_raw(_: web_sys::ReadableStream) -> Self {
        unreachable!("the game has no server functions")
    }

    pub fn from_stream<S>(_: S) -> Self {
        unreachable!("the game has no server functions")
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        match self {}
    }

    pub fn into_stream(self) -> Empty<Result<JsValue, JsValue>> {
        match self {}
    }
}
