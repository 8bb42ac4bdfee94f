//! The offer to undo something that was just done in a sheet.

use leptos::prelude::*;

use super::button::Button;
use crate::app::Message;

#[component]
pub fn WayBack(
    said: &'static str,
    key: &'static str,
    #[prop(into)] sends: Message,
) -> impl IntoView {
    view! {
        <div class="way-back">
            <p prop:textContent=said />
            <Button key sends id="way-back" />
        </div>
    }
}
