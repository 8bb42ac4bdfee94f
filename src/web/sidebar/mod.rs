//! All that stands beside the board or, on an upright phone, above and below it.

mod alerts;
mod custom_size;
mod name_field;
mod player_card;
mod review;
mod settings;
mod share;
mod status;
mod toolbar;

use leptos::prelude::*;

use super::controls::{Button, SheetFrame, icons};
use super::store::use_store;
use crate::app::{Message, Mode, Model, Sheet};
use crate::rules::Mark;
use crate::wording::play;
use alerts::Alerts;
use player_card::PlayerCard;
use review::ReviewPanel;
use settings::Settings;
use share::Share;
use status::Status;
use toolbar::Toolbar;

#[component]
pub fn Sidebar() -> impl IntoView {
    let store = use_store();
    let is_playing = store.select(|model| model.mode == Mode::Playing);
    let sheet = store.select(|model| model.sheet);
    let contents = |sheet| match sheet {
        Sheet::Settings => view! { <Settings /> }.into_any(),
        Sheet::Share => view! { <Share /> }.into_any(),
    };
    view! {
        <div class="sidebar">
            <header>
                <div>
                    <h1>"Tic-tac-toe"</h1>
                    <p>{move || store.read(Model::rule)}</p>
                </div>
                <Button label="Settings" sends=Message::ToggleSheet(Sheet::Settings) icon=icons::SETTINGS class="icon-only" />
            </header>
            <div class="players">
                <PlayerCard mark=Mark::X />
                <PlayerCard mark=Mark::O />
                <p class="draws">{move || store.read(|model| play::draws(model.tally().draws))}</p>
            </div>
            <Status />
            <Alerts />
            <Show when=move || is_playing.get() fallback=ReviewPanel>
                <Toolbar />
            </Show>
            {move || sheet.get().map(|sheet| view! { <SheetFrame sheet>{contents(sheet)}</SheetFrame> })}
        </div>
    }
}
