//! `Intl.Segmenter`, which splits a text into characters as a person counts them.

use wasm_bindgen::prelude::*;
use web_sys::js_sys::try_iter;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;
    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new() -> Segmenter;
    #[wasm_bindgen(method, js_name = segment)]
    fn segments(this: &Segmenter, text: &str) -> JsValue;

    type Segment;
    #[wasm_bindgen(method, getter)]
    fn segment(this: &Segment) -> String;
}

/// The length in bytes of each of the first `count` characters.
pub fn character_lengths(text: &str, count: usize) -> Vec<usize> {
    let segments = try_iter(&Segmenter::new().segments(text)).ok().flatten().into_iter().flatten();
    segments
        .take(count)
        .flatten()
        .map(|each| each.unchecked_into::<Segment>().segment().len())
        .collect()
}
