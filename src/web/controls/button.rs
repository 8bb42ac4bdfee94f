//! The one kind of button.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::Element;

use super::aria::aria;
use super::icons::Icon;
use crate::app::Message;
use crate::web::browser::dom;
use crate::web::store::use_store;

/// A button that sends a message, and is dimmed while the model would refuse that message.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] sends: Message,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] id: Option<&'static str>,
    /// Anything to show after the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let store = use_store();
    let opens = sends.sheet_toggled();
    let is_expanded = move || {
        let is_open = |sheet| store.read(|model| model.sheet() == Some(sheet));
        opens.map(|sheet| if is_open(sheet) { "true" } else { "false" })
    };
    let message = sends.clone();
    // Not `disabled`, which would drop the focus.
    let is_dimmed = move || aria(store.read(|model| !model.allows(&message)));
    let press = move |event: MouseEvent| {
        store.dispatch(sends.clone());
        keep_focus_in_the_game(event_target(&event));
    };
    view! {
        <button
            type="button"
            id=id.or(opens.map(|sheet| sheet.opener()))
            class=class
            aria-disabled=is_dimmed
            aria-expanded=is_expanded
            on:click=press
        >
            {icon.map(|path| view! { <Icon path /> })}
            <span prop:textContent=label />
            {children.map(|children| children())}
        </button>
    }
}

/// Moves the focus to the board if the pressed button has gone, or it would fall to the page's
/// body.
fn keep_focus_in_the_game(pressed: Element) {
    request_animation_frame(move || {
        if !pressed.is_connected() && dom::focus_is_on("BODY") {
            dom::focus(dom::BOARD_TAB_STOP);
        }
    });
}
