//! Counting characters as a person does. The browser's own tables weigh nothing to download.

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Array;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;
    type Segment;

    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new() -> Segmenter;
    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = segment)]
    fn text(this: &Segment) -> String;
}

/// Room for the longest emoji. Only accents piled up by the dozen need more.
const MAX_BYTES_A_CHARACTER: usize = 64;

/// The first `count` characters of `text`, where a family emoji is one.
pub fn clip(text: &str, count: usize) -> String {
    // Not by `containing`, which in Safari joins an emoji to the letter before it.
    let segments = Array::from(&Segmenter::new().segment(text));
    let characters = segments.iter().map(|segment| segment.unchecked_into::<Segment>().text());
    characters
        .take(count)
        .take_while(|character| character.len() <= MAX_BYTES_A_CHARACTER)
        .collect()
}
