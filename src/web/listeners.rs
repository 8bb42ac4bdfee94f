//! Turns the window's events into messages.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use super::browser::back::Arrival;
use super::browser::storage::BrowserStorage;
use super::browser::{address, back, dom, language, storage};
use super::share;
use super::store::Store;
use crate::app::board::{self, Playback};
use crate::app::storage::Storage;
use crate::app::{Message, Model, Navigation, library, my_games, play, review, set_up, settings};
use crate::rules::Shape;
use crate::series::Event;

/// Opens the saved game and any link, and listens for as long as the page lives.
pub fn connect(store: Store) {
    let watch = move || store.dispatch(Message::VisibilityChanged(!document().hidden()));
    let translate = move || {
        let (tag, has_failed) = language::use_loaded();
        store.dispatch(settings::Message::LanguageLoaded { tag, has_failed });
    };
    // Read the fragment first: returning to a match overwrites it.
    let link = address::fragment();
    store.catch_up();
    translate();
    watch();
    if dom::is_embedded() {
        store.dispatch(Message::Embedded);
    } else {
        keep_the_place(store);
        if storage::expires() {
            store.dispatch(Message::StorageExpires);
        }
    }
    store.dispatch(Message::LinkOpened(address::query()));
    // After a reload in a match, the address holds only the page's own invitation, which is no new
    // link.
    if link.trim_start_matches('#') != store.peek(Model::address) {
        store.dispatch(Message::LinkOpened(link));
    }
    store.dispatch(Message::Woke);
    if let Some(cell) = dom::setting("first-tap").and_then(|name| Shape::TIC_TAC_TOE.named(&name)) {
        store.dispatch(play::Message::TappedEarly(cell));
    }
    if !dom::is_embedded() {
        back::catch(store.peek(Model::depth));
        back::listen(move |arrival| follow_the_history(store, &arrival));
        share::listen_for_a_drop(store);
    }
    window_event_listener_untyped("visibilitychange", move |_| watch());
    window_event_listener_untyped("pagehide", move |_| {
        store.dispatch(Message::VisibilityChanged(false))
    });
    window_event_listener_untyped("languageloaded", move |_| translate());
    window_event_listener_untyped("online", move |_| store.dispatch(Message::Woke));
    window_event_listener_untyped("pageshow", move |_| {
        watch();
        store.catch_up();
        store.dispatch(my_games::Message::Refresh);
    });
    window_event_listener(ev::storage, move |event| {
        store.catch_up();
        // Every game that another tab plays or deletes passes through an entry of its own.
        if event.key().is_some_and(|key| key.contains(library::ENTRY)) {
            store.dispatch(my_games::Message::Refresh);
        }
    });
    window_event_listener(ev::keydown, move |event| take_a_key(store, &event));
}

fn take_a_key(store: Store, event: &KeyboardEvent) {
    if event.key() == "Tab" {
        dom::keep_tab_in_the_sheet(event);
    } else if let Some(message) = store.peek(|model| shortcut(event, model)) {
        event.prevent_default();
        store.dispatch(message);
    }
}

fn follow_the_history(store: Store, arrival: &Arrival) {
    match arrival {
        Arrival::Link => {
            store.dispatch(Message::LinkOpened(address::fragment()));
            back::catch(store.peek(Model::depth));
            return;
        }
        Arrival::Back if store.peek(Model::depth) == 0 => back::leave_site(),
        Arrival::Back => store.dispatch(Navigation::Back),
        Arrival::Forward => {}
    }
    // The history entry may hold the address of a match that has been left.
    address::set_fragment(&store.peek(Model::address));
}

/// Saves the tab's place whenever the tab is hidden, and returns there after a reload but not on a
/// new visit.
fn keep_the_place(store: Store) {
    let key = || format!("tictactoe:{}:place", address::folder());
    if let Some(bookmark) = BrowserStorage::Session.get(&key()).filter(|_| back::has_been_here()) {
        store.dispatch(Navigation::Reloaded(bookmark));
    }
    for event in ["pagehide", "visibilitychange"] {
        window_event_listener_untyped(event, move |_| {
            // If the browser refuses, a reload merely leads to the player's own games.
            BrowserStorage::Session.set(&key(), Some(&store.peek(Model::bookmark))).ok();
        });
    }
}

fn shortcut(event: &KeyboardEvent, model: &Model) -> Option<Message> {
    let (key, is_command) = (event.key(), event.ctrl_key() || event.meta_key());
    // On a keyboard for another script, use the physical key that has the Latin letter.
    let is = |letter| {
        key.eq_ignore_ascii_case(letter)
            || !key.is_ascii() && event.code() == format!("Key{letter}")
    };
    Some(match key.as_str() {
        "Escape" => Navigation::Escape.into(),
        _ if event.alt_key() || !dom::is_outside(event, "input[type=text], textarea") => {
            return None;
        }
        _ if event.ctrl_key() && is("Y") => Event::Redo.into(),
        _ if is_command && is("Z") && model.set_up_view().is_some() => set_up::Message::Undo.into(),
        _ if is_command && is("Z") => {
            if event.shift_key() { Event::Redo } else { Event::Undo }.into()
        }
        // On the board or in a sheet, the keys below have other uses.
        _ if is_command || !dom::is_outside(event, ".board, .sheet") => return None,
        "ArrowLeft" if model.is_demonstrating() => {
            board::Message::Playback(Playback::StepBack).into()
        }
        "ArrowRight" if model.is_demonstrating() => {
            board::Message::Playback(Playback::StepOn).into()
        }
        _ if model.review_view().is_none() => return None,
        "ArrowLeft" => review::Message::Previous.into(),
        "ArrowRight" => review::Message::Next.into(),
        "Home" => review::Message::First.into(),
        "End" => review::Message::Last.into(),
        _ => return None,
    })
}
