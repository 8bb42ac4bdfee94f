//! Parts of a view that follow the signals they read.
//!
//! Leptos takes a bare closure too, but compiles its machinery afresh for each
//! one. Boxed, they all share one copy, which keeps the download small.

use leptos::prelude::*;

pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn text<T: Into<String>>(text: impl Fn() -> T + Send + Sync + 'static) -> Live<String> {
    Box::new(move || text().into())
}

/// An attribute, which is left out while it is `None`.
pub fn attribute<T: Into<String>>(
    value: impl Fn() -> Option<T> + Send + Sync + 'static,
) -> Live<Option<String>> {
    Box::new(move || value().map(Into::into))
}

/// An ARIA state. These need the word "true": a `bool` would be written as an empty attribute.
pub fn flag(is_set: impl Fn() -> bool + Send + Sync + 'static) -> Live<Option<String>> {
    attribute(move || is_set().then_some("true"))
}

/// Any number of views, perhaps none.
pub fn views<T: IntoIterator<Item = AnyView>>(
    views: impl Fn() -> T + Send + Sync + 'static,
) -> Live<Vec<AnyView>> {
    Box::new(move || views().into_iter().collect())
}
