//! The few things that the page does to the document by hand.

use leptos::prelude::{document, event_target};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, Node};

pub const BOARD_TAB_STOP: &str = ".board [tabindex='0']";
pub const REVIEW_STEPS: &str = "#previous-move";
/// What Tab can reach in a sheet, which excludes the contents of a closed `details`.
const SHEET_TAB_STOPS: &str =
    ".sheet :is(a, button, input, select, summary, textarea):not(details:not([open]) > div *)";

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The content of a `<meta>` that the build fills in.
pub fn setting(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?.get_attribute("content")
}

/// Whether the page is embedded in another page's frame, as `public/app/embed.js` has decided.
pub fn is_embedded() -> bool {
    document().document_element().is_some_and(|page| page.matches(".embedded") == Ok(true))
}

/// Moves the focus to an HTML or SVG element or, if the element is gone, to the board.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector).or_else(|| find(BOARD_TAB_STOP)) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

pub fn scroll_to_the_top(selector: &str) {
    find(selector).inspect(|element| element.set_scroll_top(0));
}

pub fn focus_is_on(tag: &str) -> bool {
    document().active_element().is_some_and(|element| element.tag_name() == tag)
}

/// Whether an event's target is outside every element that matches `selector`. False for a target
/// that the event itself removed from the page.
pub fn is_outside(event: &Event, selector: &str) -> bool {
    let target = event_target::<Element>(event);
    target.is_connected() && matches!(target.closest(selector), Ok(None))
}

/// Makes Tab cycle inside the sheet, since the controls behind the sheet may be hidden.
pub fn keep_tab_in_the_sheet(event: &KeyboardEvent) {
    let Ok(stops) = document().query_selector_all(SHEET_TAB_STOPS) else { return };
    let (first, last) = (stops.get(0), stops.get(stops.length().saturating_sub(1)));
    let (leaving, next) = if event.shift_key() { (first, last) } else { (last, first) };
    let target = event_target::<Node>(event);
    let would_leave = leaving == Some(target) || is_outside(event, ".sheet *");
    if let Some(next) = next.filter(|_| would_leave) {
        event.prevent_default();
        next.unchecked_into::<HtmlElement>().focus().ok();
    }
}
