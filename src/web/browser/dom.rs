//! The few things that the page does to the document by hand.

use leptos::prelude::{document, event_target, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, Node};

pub const BOARD_TAB_STOP: &str = ".board [tabindex='0']";
pub const REVIEW: &str = ".study";
pub const SHEET: &str = ".sheet";
/// What Tab can reach in a sheet, which excludes the contents of a closed `details`.
const SHEET_TAB_STOPS: &str =
    ".sheet :is(a, button, input, select, summary, textarea):not(details:not([open]) > div *)";

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The content of a `<meta>` that the build, or a script of `index.html`, fills in.
pub fn setting(name: &str) -> Option<String> {
    find(&format!("meta[name={name}]"))?.get_attribute("content")
}

/// Whether the page is embedded in another page's frame, as `public/app/embed.js` has decided.
pub fn is_embedded() -> bool {
    document().document_element().is_some_and(|page| page.matches(".embedded") == Ok(true))
}

/// Moves the focus to an HTML or SVG element or, if the element is gone, to whichever of the sheet,
/// the review and the board is in front. A focus that is inside the element already stays there.
pub fn focus(selector: &str) {
    let element = [selector, SHEET, REVIEW, BOARD_TAB_STOP].into_iter().find_map(find);
    if let Some(element) = element.filter(|element| element.matches(":focus-within") != Ok(true)) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// Catches the focus if the next redraw removes the element that has it. The focus would otherwise
/// fall to the page's body.
pub fn keep_the_focus() {
    let focused = || document().active_element().filter(|element| element.tag_name() != "BODY");
    if let Some(element) = focused() {
        request_animation_frame(move || {
            if !element.is_connected() && focused().is_none() {
                focus(SHEET);
            }
        });
    }
}

/// Whether an event's target is outside every element that matches `selector`. False for a target
/// that the event itself removed from the page.
pub fn is_outside(event: &Event, selector: &str) -> bool {
    let target = event_target::<Element>(event);
    target.is_connected() && matches!(target.closest(selector), Ok(None))
}

/// Makes Tab cycle inside the sheet, since the scrim covers the controls behind it.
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
