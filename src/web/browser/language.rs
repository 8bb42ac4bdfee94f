//! The language, which `public/app/language.js` chooses and fetches before the wasm has come.

use wasm_bindgen::prelude::*;

use super::dom;
use crate::language::{Language, set_language};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = language)]
    pub fn choose(tag: &str);

    #[wasm_bindgen(js_namespace = language, js_name = pluralOf)]
    fn plural_of(count: &str) -> String;

    type Loaded;
    #[wasm_bindgen(js_namespace = language)]
    fn loaded() -> Loaded;
    #[wasm_bindgen(method, getter)]
    fn tag(this: &Loaded) -> String;
    #[wasm_bindgen(method, getter)]
    fn file(this: &Loaded) -> String;
    #[wasm_bindgen(method, getter, js_name = hasFailed)]
    fn has_failed(this: &Loaded) -> bool;
}

/// Switches to the language last loaded. Returns its tag, and whether the wanted language failed to
/// load.
pub fn use_loaded() -> (String, bool) {
    // The file is leaked so that a message is a plain `&str`. Each change of language costs some 20
    // KB.
    set_language(Language::new(loaded().file().leak(), Box::new(plural_of)));
    (loaded().tag(), loaded().has_failed())
}

/// The tag of each language that the build found, and its name for itself.
pub fn all() -> (Vec<String>, Vec<String>) {
    let list = dom::setting("languages").unwrap_or_default();
    let entries = list.split(';').filter_map(|entry| entry.split_once('='));
    entries.map(|(tag, name)| (tag.to_owned(), name.to_owned())).unzip()
}
