//! An emoji that stands as a picture.

use leptos::prelude::*;

/// Screen readers skip it, since the words beside it say the same.
#[component]
pub fn Face(face: &'static str) -> impl IntoView {
    view! { <span class="face" aria-hidden="true" prop:textContent=face /> }
}
