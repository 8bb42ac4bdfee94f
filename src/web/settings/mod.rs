//! The settings that hold in every place.

use leptos::prelude::*;

use super::browser::language;
use super::controls::{Select, Switch};
use super::store::use_store;
use crate::app::settings::Message;
use crate::language::text;

#[component]
pub fn Settings() -> impl IntoView {
    let store = use_store();
    let (tags, options) = language::all();
    let chosen = store.peek(|model| tags.iter().position(|tag| *tag == model.settings.language));
    let on_choice =
        move |index: usize| store.dispatch(Message::LanguageChosen(tags[index].clone()));
    view! {
        <Switch
            label=text("settings.sound")
            is_on=store.select(|model| *model.settings.has_sound)
            on_flip=move |is_on| store.dispatch(Message::SoundSet(is_on))
        />
        <div class="language">
            <Select label=text("settings.language") options chosen on_choice translate="no" />
        </div>
    }
}
