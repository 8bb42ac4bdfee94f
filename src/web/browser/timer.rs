//! A timer that stops when it is dropped.

use wasm_bindgen::prelude::*;

// `web_sys` cuts a timer's id to 32 bits, which the clocks of test tools outgrow.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(ring: &Closure<dyn FnMut()>, millis: u32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
}

pub struct Alarm {
    id: f64,
    _ring: Closure<dyn FnMut()>,
}

impl Drop for Alarm {
    fn drop(&mut self) {
        clear_timeout(self.id);
    }
}

impl Alarm {
    pub fn new(millis: u32, ring: impl FnOnce() + 'static) -> Self {
        let ring = Closure::once(Box::new(ring) as Box<dyn FnOnce()>);
        Self { id: set_timeout(&ring, millis), _ring: ring }
    }
}
