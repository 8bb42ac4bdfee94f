//! The settings that hold in every place.

use leptos::prelude::*;

use super::browser::language;
use super::controls::{Select, Switch};
use super::store::use_store;
use crate::app::board::PieceSet;
use crate::app::settings::Message;
use crate::language::text;

#[component]
pub fn Settings() -> impl IntoView {
    let store = use_store();
    let (tags, options) = language::all();
    let chosen =
        store.peek(|model| tags.iter().position(|tag| *tag == model.settings_view().language));
    let on_choice =
        move |index: usize| store.dispatch(Message::LanguageChosen(tags[index].clone()));
    let is_gomoku = store.select(|model| model.game().shape().is_gomoku());
    view! {
        <div class="group">
            <Show when=move || is_gomoku.get()>
                <Select
                    label=text("settings.pieces")
                    options=PieceSet::ALL.map(|set| set.name().into()).into()
                    chosen=store.select(|model| PieceSet::ALL.iter().position(|&set| set == model.piece_set()))
                    on_choice=move |index: usize| store.dispatch(Message::PiecesChosen(PieceSet::ALL[index]))
                />
            </Show>
            <Switch
                label=text("settings.sound")
                is_on=store.select(|model| model.settings_view().has_sound)
                on_flip=move |is_on| store.dispatch(Message::SoundSet(is_on))
            />
            <div class="language">
                <Select label=text("settings.language") options chosen on_choice translate="no" />
            </div>
        </div>
    }
}
