//! A timer that stops when it is dropped.

use wasm_bindgen::prelude::*;

// `web_sys` cuts a timer's id to 32 bits, and the fake clocks of test tools use larger ids.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Closure<dyn FnMut()>, millis: u32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
}

pub struct Timeout {
    id: f64,
    _callback: Closure<dyn FnMut()>,
}

impl Drop for Timeout {
    fn drop(&mut self) {
        clear_timeout(self.id);
    }
}

impl Timeout {
    pub fn new(millis: u32, callback: impl FnOnce() + 'static) -> Self {
        let callback = Closure::once(Box::new(callback) as Box<dyn FnOnce()>);
        Self { id: set_timeout(&callback, millis), _callback: callback }
    }
}
