//! A timer with one alarm.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

struct Alarm {
    id: i32,
    _ring: Closure<dyn FnMut()>,
}

#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Alarm>, LocalStorage>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Sets the alarm, in place of any other.
    pub fn set(self, millis: i32, ring: impl FnOnce() + 'static) {
        self.clear();
        let ring = Closure::once(ring);
        let id = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            ring.as_ref().unchecked_ref(),
            millis,
        );
        self.0.set_value(id.ok().map(|id| Alarm { id, _ring: ring }));
    }

    pub fn clear(self) {
        if let Some(alarm) = self.0.write_value().take() {
            window().clear_timeout_with_handle(alarm.id);
        }
    }
}
