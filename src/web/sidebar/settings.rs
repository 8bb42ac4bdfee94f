//! The settings: those of the player's own games, and the sound.

use leptos::prelude::*;

use super::custom_size::CustomSize;
use crate::app::{Message, Model, SizeMessage};
use crate::language::text;
use crate::rules::Shape;
use crate::series::{Event, Overlay};
use crate::web::browser::language;
use crate::web::controls::{Select, Switch};
use crate::web::store::use_store;
use crate::wording::{advice, play};

#[component]
pub fn Settings() -> impl IntoView {
    let store = use_store();
    view! {
        <Show when=move || store.read(Model::is_in_own_games)>
            <OwnSettings />
        </Show>
        <Switch label=text("settings.sound") is_on=|model| model.preferences.has_sound sends=Message::SoundSet />
        <LanguageChoice />
    }
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let store = use_store();
    let options = language::all().into_iter().map(|(_, name)| name).collect();
    let chosen =
        store.select(|model| language::all().iter().position(|(tag, _)| *tag == model.language));
    let on_choose = Callback::new(move |index| {
        store.dispatch(Message::LanguageChosen(language::all().swap_remove(index).0))
    });
    view! {
        <div class="language">
            <Select label=text("settings.language") options chosen on_choose are_names=true />
        </div>
    }
}

#[component]
fn OwnSettings() -> impl IntoView {
    let store = use_store();
    view! {
        <BoardSize />
        <Show when=move || store.read(|model| model.size_form.is_open)>
            <CustomSize />
        </Show>
        <Show when=move || store.read(|model| model.game().shape().exact().is_some())>
            <Switch
                label=text("settings.exact")
                is_on=|model| model.game().shape().is_exact()
                sends=|is_on| SizeMessage::ExactSet(is_on).into()
            />
        </Show>
        <Select
            label=text("settings.show")
            options=Overlay::ALL.map(|overlay| advice::overlay_name(overlay).into()).into()
            chosen=store.select(|model| Overlay::ALL.iter().position(|&each| each == model.series.overlay()))
            on_choose=Callback::new(move |index| store.dispatch(Event::OverlayChosen(Overlay::ALL[index])))
        />
        <Switch
            label=text("settings.auto-next")
            is_on=|model| model.series.auto_next()
            sends=|is_on| Event::AutoNextSet(is_on).into()
        />
    }
}

/// The presets, and after them Custom.
#[component]
fn BoardSize() -> impl IntoView {
    let store = use_store();
    let options =
        Shape::PRESETS.into_iter().map(play::preset).chain([text("games.custom").into()]).collect();
    let chosen = store.select(|model| match model.size_form.is_open {
        true => Some(Shape::PRESETS.len()),
        false => {
            Shape::PRESETS.iter().position(|&preset| preset == model.game().shape().freestyle())
        }
    });
    let on_choose = Callback::new(move |index: usize| {
        store.dispatch(
            Shape::PRESETS.get(index).copied().map_or(SizeMessage::Open, SizeMessage::Preset),
        );
    });
    view! { <Select label=text("settings.size") options chosen on_choose /> }
}
