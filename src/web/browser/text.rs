//! Counting characters as a person does. The browser's own tables weigh nothing to download.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;
    type Segments;
    type Segment;

    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new() -> Segmenter;
    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> Segments;
    #[wasm_bindgen(method)]
    fn containing(this: &Segments, index: usize) -> Option<Segment>;
    #[wasm_bindgen(method, getter, js_name = segment)]
    fn text(this: &Segment) -> String;
}

/// Room for the longest emoji. Only accents piled up by the dozen need more.
const MOST_BYTES_A_CHARACTER: usize = 64;

/// The first `count` characters of `text`, where a family emoji is one.
pub fn clip(text: &str, count: usize) -> String {
    let segments = Segmenter::new().segment(text);
    let mut clipped = String::new();
    for _ in 0..count {
        let Some(character) = segments.containing(clipped.encode_utf16().count()) else { break };
        if character.text().len() > MOST_BYTES_A_CHARACTER {
            break;
        }
        clipped.push_str(&character.text());
    }
    clipped
}
