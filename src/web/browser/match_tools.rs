//! The exports of `src/bin/match_tools.rs`, which `public/app/start.js` loads on request.

use std::cell::OnceCell;

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadMatchTools)]
    fn start_loading() -> Promise;

    #[derive(Clone)]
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

thread_local! {
    static LOADED: OnceCell<MatchTools> = const { OnceCell::new() };
}

/// Once they have come this does not yield, so a move is sent before the page is drawn again.
pub async fn load() -> Option<MatchTools> {
    if let Some(tools) = LOADED.with(|loaded| loaded.get().cloned()) {
        return Some(tools);
    }
    let tools = start_loading().await.ok().filter(JsValue::is_object)?;
    Some(LOADED.with(|loaded| loaded.get_or_init(|| tools.unchecked_into()).clone()))
}
