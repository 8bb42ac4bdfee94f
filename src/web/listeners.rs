//! What happens to the window as a whole, turned into messages.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use super::browser::{address, back, dom, language};
use super::store::Store;
use crate::app::{Message, Navigation, review, settings};
use crate::series::Event;

/// Opens the saved game and any link, and listens for as long as the page lives.
pub fn connect(store: Store) {
    let open_link = move || store.dispatch(Message::LinkOpened(address::fragment()));
    let watch = move || store.dispatch(Message::VisibilityChanged(!document().hidden()));
    let translate = move || {
        let (tag, has_failed) = language::adopt_loaded();
        store.dispatch(settings::Message::LanguageLoaded { tag, has_failed });
    };
    translate();
    watch();
    store.dispatch(Message::LinkOpened(address::query()));
    open_link();
    window_event_listener_untyped("hashchange", move |_| open_link());
    window_event_listener_untyped("visibilitychange", move |_| watch());
    window_event_listener_untyped("languageloaded", move |_| translate());
    window_event_listener_untyped("online", move |_| store.dispatch(Message::CameOnline));
    for event in ["storage", "pageshow"] {
        window_event_listener_untyped(event, move |_| store.catch_up());
    }
    back::listen(move || {
        let had_sheet = store.peek(|model| model.sheet.is_some());
        store.dispatch(Navigation::LeaveSheet);
        had_sheet
    });
    window_event_listener(ev::keydown, move |event| {
        let is_reviewing = store.peek(|model| model.place.review().is_some());
        if let Some(message) = shortcut(&event, is_reviewing) {
            event.prevent_default();
            store.dispatch(message);
        }
    });
}

fn shortcut(event: &KeyboardEvent, is_reviewing: bool) -> Option<Message> {
    let (key, is_command) = (event.key(), event.ctrl_key() || event.meta_key());
    // On a keyboard for another script, the key in Z's place stands in for it.
    let is_z = key.eq_ignore_ascii_case("z") || !key.is_ascii() && event.code() == "KeyZ";
    Some(match key.as_str() {
        "Escape" => Navigation::Escape.into(),
        _ if event.alt_key() || !dom::is_outside(event, "input[type=text], textarea") => {
            return None;
        }
        _ if is_command && is_z => if event.shift_key() { Event::Redo } else { Event::Undo }.into(),
        _ if is_command || !is_reviewing => return None,
        "ArrowLeft" => review::Message::Previous.into(),
        "ArrowRight" => review::Message::Next.into(),
        "Home" => review::Message::First.into(),
        "End" => review::Message::Last.into(),
        _ => return None,
    })
}
