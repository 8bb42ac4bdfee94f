//! The engine as a Web Worker. `public/app/engine.js` hands it each message.

use std::cell::{Cell, RefCell};

use tictactoe::engine::Engine;
use tictactoe::formats::messages;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(is_at_work: bool);
}

const MILLIS_BETWEEN_SIGNS: f64 = 1_000.0;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(getrandom::u64().unwrap_or(0), clock));
    static NEXT_SIGN: Cell<f64> = const { Cell::new(f64::INFINITY) };
}

/// A search reads it all the time, so this is where to tell the page that a long one is alive.
fn clock() -> f64 {
    let now = now();
    if now > NEXT_SIGN.get() {
        NEXT_SIGN.set(now + MILLIS_BETWEEN_SIGNS);
        post_message(true);
    }
    now
}

/// The reply to a message from the page, or nothing if it makes no sense.
#[wasm_bindgen]
pub fn reply(message: &str) -> Option<String> {
    // Only judging a move has no fixed limit on its time.
    NEXT_SIGN.set(if message.starts_with("judge") {
        now() + MILLIS_BETWEEN_SIGNS
    } else {
        f64::INFINITY
    });
    ENGINE.with_borrow_mut(|engine| messages::reply(engine, message))
}

/// How many positions have been searched so far, for the benchmark.
#[wasm_bindgen]
pub fn nodes() -> f64 {
    ENGINE.with_borrow(Engine::nodes) as f64
}

fn main() {}
