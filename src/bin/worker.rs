//! The engine as a Web Worker. `public/app/engine.js` hands it each message.

use std::cell::RefCell;

use tictactoe::engine::Engine;
use tictactoe::formats::messages;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(getrandom::u64().unwrap_or(0), now));
}

/// The reply to a message from the page, or nothing if it makes no sense.
#[wasm_bindgen]
pub fn reply(message: &str) -> Option<String> {
    ENGINE.with_borrow_mut(|engine| messages::reply(engine, message))
}

/// How many positions have been searched so far, for the benchmark.
#[wasm_bindgen]
pub fn nodes() -> f64 {
    ENGINE.with_borrow(Engine::nodes) as f64
}

fn main() {}
