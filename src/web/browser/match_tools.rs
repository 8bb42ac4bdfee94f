//! The exports of `src/bin/match_tools.rs`, which `public/app/start.js` loads on request.

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadMatchTools)]
    fn start_loading() -> Promise;

    pub type MatchTools;
    #[wasm_bindgen(method)]
    pub fn topic(this: &MatchTools, secret: &str) -> String;
    #[wasm_bindgen(method)]
    pub fn seal(this: &MatchTools, secret: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn open(this: &MatchTools, secret: &str, message: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn qr_code(this: &MatchTools, link: &str) -> Option<String>;
}

pub async fn load() -> Option<MatchTools> {
    start_loading().await.ok().filter(JsValue::is_object).map(JsCast::unchecked_into)
}
