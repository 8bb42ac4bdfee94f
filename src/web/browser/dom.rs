//! The few things that the page does to the document by hand.

use leptos::prelude::{document, event_target};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

pub const BOARD_TAB_STOP: &str = ".board [tabindex='0']";

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The content of a `<meta>` that the build fills in.
pub fn setting(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?.get_attribute("content")
}

/// Moves the focus to an HTML or SVG element or, if that has gone, to the board.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector).or_else(|| find(BOARD_TAB_STOP)) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

pub fn focus_is_on(tag: &str) -> bool {
    document().active_element().is_some_and(|element| element.tag_name() == tag)
}

/// Whether an event's target lies outside all that matches `selector`. One that
/// the event itself has removed from the page lies nowhere.
pub fn is_outside(event: &Event, selector: &str) -> bool {
    let target = event_target::<Element>(event);
    target.is_connected() && matches!(target.closest(selector), Ok(None))
}
