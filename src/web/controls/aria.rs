//! ARIA attributes.

/// An ARIA state needs the word "true". Leptos would write a `bool` as an empty attribute.
pub fn aria(is_set: bool) -> Option<&'static str> {
    is_set.then_some("true")
}
