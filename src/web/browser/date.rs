//! The clock and the calendar.

use leptos::prelude::document;
use wasm_bindgen::JsValue;
use web_sys::js_sys::Intl::RelativeTimeFormat;
use web_sys::js_sys::{Array, Date, JSON};

const MINUTES_IN_A_DAY: f64 = 1_440.0;

/// Seconds since 1970.
pub fn now() -> u64 {
    (Date::now() / 1_000.0) as u64
}

/// The date where the player is, as days since 1 January 1970.
pub fn today() -> usize {
    day_of(now())
}

/// The date of a time where the player is, as days since 1 January 1970.
pub fn day_of(seconds: u64) -> usize {
    let offset = Date::new(&JsValue::from(seconds as f64 * 1_000.0)).get_timezone_offset();
    ((seconds as f64 / 60.0 - offset) / MINUTES_IN_A_DAY) as usize
}

/// Writes a count of days since 1970 as a date such as 2027-01-31.
pub fn in_figures(day: usize) -> String {
    let midnight = Date::new(&JsValue::from(day as f64 * MINUTES_IN_A_DAY * 60_000.0));
    midnight.to_iso_string().slice(0, 10).into()
}

/// Writes the date of a time in seconds since 1970, in the page's language.
pub fn in_words(seconds: u64) -> String {
    in_the_language(&Date::new(&JsValue::from(seconds as f64 * 1_000.0)))
}

/// Writes a date such as 1933-05-14 in the page's language. A year or a month stays as it is.
pub fn figures_in_words(figures: &str) -> String {
    match figures.matches('-').count() {
        2 => in_the_language(&Date::new(&format!("{figures}T12:00").into())),
        _ => figures.into(),
    }
}

fn in_the_language(date: &Date) -> String {
    let options = JSON::parse(r#"{"dateStyle": "medium"}"#).unwrap_or_default();
    date.to_locale_date_string(&language(), &options).into()
}

/// How long ago a time was, such as "2 days ago".
pub fn how_long_ago(seconds: u64) -> String {
    let (count, unit) = match now().saturating_sub(seconds) {
        ..60 => (0, "second"),
        ago @ ..3_600 => (ago / 60, "minute"),
        ago @ ..86_400 => (ago / 3_600, "hour"),
        ago => (ago / 86_400, "day"),
    };
    // "Now" has a word of its own, but "yesterday" could be false of 40 hours ago.
    let options = JSON::parse(if count == 0 { r#"{"numeric": "auto"}"# } else { "{}" });
    let format = RelativeTimeFormat::new(
        &Array::of1(&language().into()),
        &options.unwrap_or_default().into(),
    );
    format.format(-(count as f64), unit).into()
}

fn language() -> String {
    document().document_element().and_then(|page| page.get_attribute("lang")).unwrap_or_default()
}
