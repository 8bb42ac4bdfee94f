//! The settings: those of the player's own games, and the sound.

use leptos::prelude::*;

use super::custom_size::CustomSize;
use crate::app::{Message, Model, SizeMessage};
use crate::language::text;
use crate::rules::Shape;
use crate::series::{Event, Overlay};
use crate::web::browser::language;
use crate::web::controls::{Select, Switch, when};
use crate::web::store::use_store;
use crate::wording::{advice, play};

#[component]
pub fn Settings() -> impl IntoView {
    view! {
        {when(Model::is_in_own_games, || view! { <OwnSettings /> }.into_any())}
        <Switch label=text("settings.sound") is_on=|model| model.preferences.has_sound sends=Message::SoundSet />
        <LanguageChoice />
    }
}

#[component]
fn OwnSettings() -> impl IntoView {
    let exactly_five = || {
        view! {
            <Switch
                label=text("settings.exact")
                is_on=|model| model.game().shape().is_exact()
                sends=|is_on| SizeMessage::ExactSet(is_on).into()
            />
        }
        .into_any()
    };
    view! {
        <BoardSize />
        {when(|model| model.size_form.is_open, || view! { <CustomSize /> }.into_any())}
        {when(|model| model.game().shape().exact().is_some(), exactly_five)}
        <Select
            label=text("settings.show")
            options=Overlay::ALL.map(|overlay| advice::overlay_name(overlay).into()).into()
            chosen=use_store().select(|model| Overlay::ALL.iter().position(|&each| each == model.series.overlay()))
            sends=Box::new(|index| Event::OverlayChosen(Overlay::ALL[index]).into())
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
    let options =
        Shape::PRESETS.into_iter().map(play::preset).chain([text("games.custom").into()]).collect();
    let chosen = use_store().select(|model| match model.size_form.is_open {
        true => Some(Shape::PRESETS.len()),
        false => {
            Shape::PRESETS.iter().position(|&preset| preset == model.game().shape().freestyle())
        }
    });
    let sends = Box::new(|index: usize| {
        Shape::PRESETS.get(index).copied().map_or(SizeMessage::Open, SizeMessage::Preset).into()
    });
    view! { <Select label=text("settings.size") options chosen sends /> }
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let store = use_store();
    let (tags, options) = language::all();
    let now = store.peek(|model| tags.iter().position(|tag| *tag == model.language));
    let sends = Box::new(move |index: usize| Message::LanguageChosen(tags[index].clone()));
    view! {
        <div class="language">
            <Select label=text("settings.language") options chosen=store.select(move |_| now) sends translate="no" />
        </div>
    }
}
