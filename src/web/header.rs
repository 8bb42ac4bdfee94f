//! The heading, and the buttons that lead away from the board.

use leptos::prelude::*;

use super::controls::Button;
use super::friend::WaitingCount;
use super::review::AnalyseButton;
use super::store::use_store;
use crate::app::{Model, Navigation, PlaceKind, Sheet, review, settings};

#[component]
pub fn Header(place: Memo<PlaceKind>) -> impl IntoView {
    let store = use_store();
    let heading = store.select(Model::heading);
    let detail = move || heading.get().detail;
    let has_rules = store.select(|model| model.allows(&Navigation::OpenSheet(Sheet::Rules).into()));
    // The usual buttons stay from one place to another, and so keep the focus.
    let special = Memo::new(move |_| {
        Some(place.get()).filter(|place| matches!(place, PlaceKind::Review | PlaceKind::Lesson))
    });
    let buttons = move || {
        match special.get() {
        Some(PlaceKind::Review) => view! {
            <AnalyseButton sends=settings::Message::AnalyseToggled />
            <Button key="button.close-review" sends=review::Message::Close class="icon-only" />
        }.into_any(),
        Some(_) => view! {
            <Button key="games.lessons" sends=Navigation::OpenSheet(Sheet::Lessons) class="icon-only" />
            <Button key="button.back" sends=Navigation::Leave class="icon-only" />
        }.into_any(),
        None => view! {
            <Button key="button.games" sends=Navigation::OpenSheet(Sheet::Games) attr:aria-describedby="waiting">
                <WaitingCount />
            </Button>
            <Button key="button.settings" sends=Navigation::OpenSheet(Sheet::Settings) class="icon-only" />
        }.into_any(),
    }
    };
    view! {
        <header>
            <div class="heading">
                <h1 prop:textContent=move || heading.get().title />
                <Show when=move || has_rules.get() fallback=move || view! { <p prop:textContent=detail /> }>
                    <Button key="button.rules" sends=Navigation::OpenSheet(Sheet::Rules) attr:aria-describedby="rule">
                        <span id="rule" aria-hidden="true" prop:textContent=detail />
                    </Button>
                </Show>
            </div>
            {buttons}
        </header>
    }
}
