//! The offer to undo removing a row from a list.

use leptos::prelude::*;

use super::button::Button;
use crate::app::Message;

#[component]
pub fn WayBack(
    said: &'static str,
    label: &'static str,
    #[prop(into)] sends: Message,
) -> impl IntoView {
    view! {
        <div class="way-back">
            <p prop:textContent=said />
            <Button label sends id="way-back" />
        </div>
    }
}
