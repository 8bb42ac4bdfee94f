//! The settings: the board, the overlay, and whether the next game starts by itself.

use leptos::prelude::*;
use tictactoe::rules::Shape;
use tictactoe::series::{Event, Overlay};
use tictactoe::wording::{advice, play};

use super::custom_size::CustomSize;
use super::select::select;
use super::{Page, live};

#[component]
pub fn Settings(page: Page) -> impl IntoView {
    let store = page.store;
    let choose_shape = move |shape| {
        if shape != store.series().game().shape() {
            page.reviewer.close();
            store.dispatch(Event::ShapeChosen(shape));
        }
    };
    let wants_custom = RwSignal::new(false);
    let preset =
        move || Shape::PRESETS.iter().position(|&preset| preset == store.series().game().shape());
    let is_custom = Memo::new(move |_| wants_custom.get() || preset().is_none());
    let board = select(
        "Board size",
        Shape::PRESETS.into_iter().map(play::preset).chain(["Custom".into()]).collect(),
        Box::new(move || if is_custom.get() { Some(Shape::PRESETS.len()) } else { preset() }),
        Box::new(move |index| {
            wants_custom.set(index == Shape::PRESETS.len());
            Shape::PRESETS.get(index).copied().into_iter().for_each(choose_shape);
        }),
    );
    let show = select(
        "Show",
        Overlay::ALL.map(|overlay| advice::overlay(overlay).into()).into(),
        Box::new(move || {
            Overlay::ALL.iter().position(|&overlay| overlay == store.series().overlay())
        }),
        Box::new(move |index| store.dispatch(Event::OverlayChosen(Overlay::ALL[index]))),
    );
    let custom = move || {
        let shape = untrack(|| store.series().game().shape());
        is_custom.get().then(|| view! { <CustomSize shape choose=choose_shape /> }.into_any())
    };
    view! {
        {board}
        {live::views(custom)}
        {show}
        <label class="switch">
            <span>"Start the next game by itself"</span>
            <input
                type="checkbox"
                prop:checked=move || store.series().auto_next()
                on:change=move |event| store.dispatch(Event::AutoNextSet(event_target_checked(&event)))
            />
        </label>
    }
}
