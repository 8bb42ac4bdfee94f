//! Makes a double tap act once, and keeps its second tap from whatever the first uncovered.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::Element;

use super::store::Store;
use crate::app::{PlaceKind, Sheet};

const MAX_MILLIS_APART: f64 = 400.0;
const FINGER_DRIFT_PIXELS: i32 = 16;
const MOUSE_DRIFT_PIXELS: i32 = 2;

const BUTTONS: &str = "button, summary, .button";
/// The buttons that step, which take both taps.
const STEPPERS: [&str; 6] = [
    "button.undo",
    "button.redo",
    "button.previous-move",
    "button.next-move",
    "button.step-back",
    "button.step-on",
];

struct Tap {
    millis: f64,
    at: (i32, i32),
    /// How far from the first tap this one may land, in pixels, and still make a double tap.
    drift: i32,
    /// The place and the sheet on screen at the time of the tap.
    layout: (PlaceKind, Option<Sheet>),
    target: Element,
    button: Option<Element>,
}

#[derive(Clone, Copy)]
pub struct DoubleTapGuard {
    store: Store,
    last: StoredValue<Option<Tap>, LocalStorage>,
}

impl DoubleTapGuard {
    pub fn new(store: Store) -> Self {
        Self { store, last: StoredValue::new_local(None) }
    }

    /// Handles the `mousedown` before a click, which would move the focus or open a select.
    pub fn press(self, event: &MouseEvent) {
        self.stop_if_second(event);
    }

    pub fn click(self, event: &MouseEvent) {
        if !self.stop_if_second(event) {
            self.last.set_value(self.tap(event));
        }
    }

    /// Forgets the last tap, since the player has done something else after it.
    pub fn reset(self) {
        self.last.set_value(None);
    }

    fn stop_if_second(self, event: &MouseEvent) -> bool {
        let is_stopped = self.last.read_value().as_ref().is_some_and(|first| {
            event.time_stamp() - first.millis <= MAX_MILLIS_APART
                && self.tap(event).is_some_and(|second| first.hides(&second))
        });
        if is_stopped {
            event.prevent_default();
            event.stop_propagation();
        }
        is_stopped
    }

    /// Describes a click as a tap. `None` for a keyboard's or screen reader's, whose `detail` is 0.
    fn tap(self, event: &MouseEvent) -> Option<Tap> {
        let target = event_target::<Element>(event);
        let button = target.closest(BUTTONS).ok().flatten();
        let is_a_finger = window().navigator().max_touch_points() > 0;
        (event.detail() > 0).then(|| Tap {
            drift: if is_a_finger { FINGER_DRIFT_PIXELS } else { MOUSE_DRIFT_PIXELS },
            millis: event.time_stamp(),
            at: (event.client_x(), event.client_y()),
            layout: self.store.peek(|model| (model.place_kind(), model.sheet())),
            button,
            target,
        })
    }
}

impl Tap {
    /// Whether `second` should be dropped, as the second half of a double tap.
    fn hides(&self, second: &Self) -> bool {
        let apart = (self.at.0 - second.at.0).abs().max((self.at.1 - second.at.1).abs());
        let takes_both = match &self.button {
            Some(button) => {
                let key = button.get_attribute("data-key").unwrap_or_default();
                STEPPERS.contains(&key.as_str()) && self.button == second.button
            }
            None => self.layout == second.layout && self.target.is_connected(),
        };
        apart <= second.drift && !takes_both
    }
}
