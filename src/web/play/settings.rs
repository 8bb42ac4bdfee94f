//! The settings of the player's own games.

use leptos::prelude::*;

use super::custom_size::CustomSize;
use crate::app::play::{SizeMessage, wording};
use crate::language::text;
use crate::rules::Shape;
use crate::series::{Event, Overlay};
use crate::web::controls::{Select, Switch};
use crate::web::store::use_store;

#[component]
pub fn PlaySettings() -> impl IntoView {
    let store = use_store();
    let shape = store.select(|model| model.game().shape());
    let is_custom = store.select(|model| model.play.size_form.is_open);
    view! {
        <BoardSize shape is_custom />
        <Show when=move || is_custom.get()>
            <CustomSize />
        </Show>
        <Show when=move || shape.get().exact().is_some()>
            <Switch
                label=text("settings.exact")
                is_on=store.select(|model| model.game().shape().is_exact())
                on_flip=move |is_on| store.dispatch(SizeMessage::ExactSet(is_on))
            />
        </Show>
        <Select
            label=text("settings.show")
            options=Overlay::ALL.map(|each| wording::overlay_name(each).into()).into()
            chosen=store.select(|model| Overlay::ALL.iter().position(|&each| each == model.play.series().overlay()))
            on_choice=move |index: usize| store.dispatch(Event::OverlayChosen(Overlay::ALL[index]))
        />
        <Switch
            label=text("settings.auto-next")
            is_on=store.select(|model| model.play.series().auto_next())
            on_flip=move |is_on| store.dispatch(Event::AutoNextSet(is_on))
        />
    }
}

/// The presets, and after them Custom.
#[component]
fn BoardSize(shape: Memo<Shape>, is_custom: Memo<bool>) -> impl IntoView {
    let store = use_store();
    let presets = Shape::PRESETS.into_iter().map(wording::preset);
    let options = presets.chain([text("games.custom").into()]).collect();
    let chosen = Memo::new(move |_| {
        let preset = Shape::PRESETS.iter().position(|&preset| preset == shape.get().freestyle());
        if is_custom.get() { Some(Shape::PRESETS.len()) } else { preset }
    });
    let on_choice = move |index: usize| {
        let preset = Shape::PRESETS.get(index).copied();
        store.dispatch(preset.map_or(SizeMessage::Open, SizeMessage::Preset));
    };
    view! { <Select label=text("settings.size") options chosen on_choice /> }
}
