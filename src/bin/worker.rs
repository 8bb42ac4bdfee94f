//! The engine as a Web Worker. `public/app/engine.js` hands it each message.

use std::cell::{Cell, RefCell};

use tictactoe::engine::Engine;
use tictactoe::formats::worker;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(is_at_work: bool);
}

const HEARTBEAT_MILLIS: f64 = 1_000.0;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(getrandom::u64().unwrap_or(0), clock));
    static NEXT_HEARTBEAT: Cell<f64> = const { Cell::new(f64::INFINITY) };
}

/// The engine's clock. A search reads the clock constantly, so this is where heartbeats are sent.
fn clock() -> f64 {
    let now = now();
    if now > NEXT_HEARTBEAT.get() {
        NEXT_HEARTBEAT.set(now + HEARTBEAT_MILLIS);
        post_message(true);
    }
    now
}

/// The reply to a message from the page, or nothing if the message is malformed.
#[wasm_bindgen]
pub fn reply(message: &str) -> Option<String> {
    NEXT_HEARTBEAT.set(if worker::may_take_long(message) {
        now() + HEARTBEAT_MILLIS
    } else {
        f64::INFINITY
    });
    ENGINE.with_borrow_mut(|engine| worker::reply(engine, message))
}

/// How many positions have been searched so far, for the benchmark.
#[wasm_bindgen]
pub fn nodes() -> f64 {
    ENGINE.with_borrow(Engine::nodes) as f64
}

fn main() {}
