//! All that stands beside the board or, on an upright phone, above and below it.

mod alerts;
mod chooser;
mod custom_size;
mod graph;
mod name_field;
mod paste;
mod played_by;
mod player_card;
mod players;
mod puzzle_list;
mod review;
mod settings;
mod share;
mod status;
mod toolbar;

use std::mem::discriminant;

use leptos::prelude::*;

use super::controls::{Button, SheetFrame, drawn, each, icons};
use super::store::use_store;
use crate::app::{Message, Mode, Model, Sheet};
use crate::language::text;
use alerts::Alerts;
use chooser::Chooser;
use custom_size::CustomSize;
use paste::Paste;
use players::Players;
use review::ReviewPanel;
use settings::Settings;
use share::Share;
use status::Status;
use toolbar::{MatchToolbar, PuzzleToolbar, Toolbar};

#[component]
pub fn Sidebar() -> impl IntoView {
    let store = use_store();
    let controls = move |_place| {
        store.peek(|model| match model.mode {
            Mode::Playing => view! { <Toolbar /> }.into_any(),
            Mode::Reviewing(_) => view! { <ReviewPanel /> }.into_any(),
            Mode::Match(_) => view! { <MatchToolbar /> }.into_any(),
            Mode::LoadingPuzzles(_) | Mode::Puzzle(_) => view! { <PuzzleToolbar /> }.into_any(),
        })
    };
    let contents = move |sheet| match sheet {
        Sheet::Games => view! { <Chooser /> }.into_any(),
        Sheet::Custom => view! { <CustomSize /> }.into_any(),
        Sheet::Settings => view! { <Settings /> }.into_any(),
        Sheet::Share if store.peek(Model::is_in_own_games) => {
            view! { <Share /> <Paste /> }.into_any()
        }
        Sheet::Share | Sheet::Invite | Sheet::SendMove => view! { <Share /> }.into_any(),
    };
    let framed = move |sheet| view! { <SheetFrame sheet>{contents(sheet)}</SheetFrame> }.into_any();
    view! {
        <div class="sidebar">
            <header>
                <div>
                    <h1 prop:textContent=text("start.title").to_owned() />
                    <p prop:textContent=store.select(Model::rule) />
                </div>
                <Button label=text("button.games") sends=Message::ToggleSheet(Sheet::Games) icon=icons::GAMES />
                <Button label=text("button.settings") sends=Message::ToggleSheet(Sheet::Settings) icon=icons::SETTINGS class="icon-only" />
            </header>
            <Players />
            <div class="messages">
                <Status />
                <Alerts />
            </div>
            {drawn(|model| discriminant(&model.mode), controls)}
            {drawn(|model| model.sheet, move |sheet| each(sheet, framed))}
        </div>
    }
}
