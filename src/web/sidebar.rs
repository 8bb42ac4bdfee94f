//! All that stands beside the board or, on an upright phone, above and below it.

use leptos::prelude::*;

use super::alerts::Alerts;
use super::chooser::Doors;
use super::header::Header;
use super::lesson::TaskBar;
use super::play::Restart;
use super::puzzle::PuzzleCard;
use super::review::{Analysis, Study};
use super::screen::{PlayerCard, Status};
use super::set_up::Brushes;
use super::sheets::OpenSheet;
use super::store::use_store;
use super::toolbar::Toolbar;
use crate::app::{Model, PlaceKind};
use crate::rules::Mark;

#[component]
pub fn Sidebar() -> impl IntoView {
    let store = use_store();
    let place = store.select(Model::place_kind);
    let sheet = store.select(Model::sheet);
    let has_doors = store
        .select(|model| model.place_kind() == PlaceKind::Play && model.play_view().is_a_newcomer);
    view! {
        <div class="sidebar">
            <Header place />
            {move || match place.get() {
                PlaceKind::Play => view! { <Players><Restart /></Players> }.into_any(),
                PlaceKind::Match => view! { <Players /> }.into_any(),
                PlaceKind::Puzzles => view! { <PuzzleCard /> }.into_any(),
                PlaceKind::Lesson => TaskBar().into_any(),
                PlaceKind::SetUp => Brushes().into_any(),
                PlaceKind::Review => Study().into_any(),
            }}
            <Messages />
            <Show when=move || has_doors.get() fallback=Toolbar><Doors /></Show>
            <Show when=move || place.get() == PlaceKind::Review><Analysis /></Show>
            {move || sheet.get().map(|sheet| view! { <OpenSheet sheet /> })}
        </div>
    }
}

/// The status and the alerts, in a box whose size does not depend on them.
#[component]
pub fn Messages() -> impl IntoView {
    view! { <div class="messages"><div><Alerts /> <Status /></div></div> }
}

/// The two cards, then any `children`, and the count of draws.
#[component]
fn Players(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let draws = use_store().select(|model| model.draws().unwrap_or_default());
    view! {
        <div class="players">
            {Mark::BOTH.map(|mark| view! { <PlayerCard mark /> })}
            {children.map(|children| children())}
            <p class="draws" prop:textContent=draws />
        </div>
    }
}
