//! The few things that the page does to the document by hand.

use leptos::prelude::{document, request_animation_frame, untrack, window};
use wasm_bindgen::prelude::*;

/// Listens for as long as the page lives. The events used here all reach the window.
pub fn listen(event: &str, handler: impl Fn(web_sys::Event) + 'static) {
    // A callback follows no signal. Unless it says so, a development build warns.
    let handler = move |event| untrack(|| handler(event));
    let handler = Closure::<dyn Fn(web_sys::Event)>::new(handler).into_js_value();
    window().add_event_listener_with_callback(event, handler.unchecked_ref()).ok();
}

/// Moves the focus to the HTML or SVG element with this id.
pub fn focus(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        element.unchecked_into::<web_sys::HtmlElement>().focus().ok();
    }
}

/// The same, for an element that a change just made has yet to draw.
pub fn focus_when_drawn(id: String) {
    request_animation_frame(move || focus(&id));
}

/// Whether an event happened inside an element that matches `selector`.
pub fn is_inside(event: &web_sys::Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}
