//! The clock and the calendar.

use leptos::prelude::document;
use wasm_bindgen::JsValue;
use web_sys::js_sys::{Date, JSON};

const MINUTES_IN_A_DAY: f64 = 1_440.0;

/// Seconds since 1970.
pub fn now() -> u64 {
    (Date::now() / 1_000.0) as u64
}

/// The date where the player is, as days since 1 January 1970.
pub fn today() -> usize {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / MINUTES_IN_A_DAY) as usize
}

/// The date where the player is, as in 2027-01-31.
pub fn today_in_figures() -> String {
    let now = Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// The day of a moment, as the page's language writes it.
pub fn in_words(seconds: u64) -> String {
    let language = document().document_element().and_then(|page| page.get_attribute("lang"));
    let options = JSON::parse(r#"{"dateStyle": "medium"}"#).unwrap_or_default();
    let date = Date::new(&JsValue::from(seconds as f64 * 1_000.0));
    date.to_locale_date_string(&language.unwrap_or_default(), &options).into()
}
