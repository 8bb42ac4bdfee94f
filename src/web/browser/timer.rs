//! A timer with one alarm.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

// `web_sys` cuts a timer's id to 32 bits, which the clocks of test tools outgrow.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(ring: &Closure<dyn FnMut()>, millis: i32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
}

struct Alarm {
    id: f64,
    _ring: Closure<dyn FnMut()>,
}

impl Drop for Alarm {
    fn drop(&mut self) {
        clear_timeout(self.id);
    }
}

#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Alarm>, LocalStorage>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Sets the alarm, in place of any other.
    pub fn set(self, millis: i32, ring: impl FnOnce() + 'static) {
        let ring = Closure::once(|| untrack(ring));
        self.0.set_value(Some(Alarm { id: set_timeout(&ring, millis), _ring: ring }));
    }

    pub fn clear(self) {
        self.0.set_value(None);
    }
}
