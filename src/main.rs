//! Mounts the page, in place of the picture of it that `index.html` shows meanwhile.

mod web;

fn main() {
    if let Some(placeholder) = leptos::prelude::document().get_element_by_id("placeholder") {
        placeholder.remove();
    }
    leptos::mount::mount_to_body(web::App);
}
