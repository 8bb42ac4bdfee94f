//! All that stands beside the board or, on an upright phone, above and below it.

use leptos::prelude::*;

use super::alerts::Alerts;
use super::chooser::Chooser;
use super::controls::{Button, SheetFrame, icons};
use super::friend::{ChangeSide, Invitation, MatchToolbar, WaitingCount};
use super::my_games::MyGames;
use super::play::{CustomSize, PlaySettings, PlayToolbar, PlayedBy, Restart};
use super::puzzle::{AllPuzzles, PuzzleProgress, PuzzleToolbar};
use super::review::ReviewPanel;
use super::screen::{PlayerCard, Role, Scores, Status};
use super::settings::Settings;
use super::share::{Link, OpenAGame, SaveAsSgf};
use super::store::use_store;
use crate::app::board::wording::game_name;
use crate::app::{Navigation, PlaceKind, Sheet};
use crate::language::text;
use crate::rules::Mark;

#[component]
pub fn Sidebar() -> impl IntoView {
    let store = use_store();
    let place = store.select(|model| model.place_kind());
    let sheet = store.select(|model| model.sheet());
    view! {
        <div class="sidebar">
            <Header />
            <Players place />
            <div class="messages">
                <Status />
                <Alerts />
            </div>
            {move || match place.get() {
                PlaceKind::Play => view! { <PlayToolbar /> }.into_any(),
                PlaceKind::Review => view! { <ReviewPanel /> }.into_any(),
                PlaceKind::Match => view! { <MatchToolbar /> }.into_any(),
                PlaceKind::Puzzles => view! { <PuzzleToolbar /> }.into_any(),
            }}
            {move || sheet.get().map(|sheet| view! { <OpenSheet sheet place /> })}
        </div>
    }
}

#[component]
fn Header() -> impl IntoView {
    let store = use_store();
    let name = store.select(|model| game_name(model.game().shape()).to_owned());
    let rule = store.select(|model| model.rule());
    view! {
        <header>
            <div>
                <h1 prop:textContent=name />
                <p prop:textContent=rule />
            </div>
            <Button label=text("button.games") sends=Navigation::ToggleSheet(Sheet::Games) icon=icons::GAMES attr:aria-describedby="waiting">
                <WaitingCount />
            </Button>
            <Button label=text("button.settings") sends=Navigation::ToggleSheet(Sheet::Settings) icon=icons::SETTINGS class="icon-only" />
        </header>
    }
}

/// The two cards, and under them whose scores they are.
#[component]
fn Players(place: Memo<PlaceKind>) -> impl IntoView {
    let is_playing = move || place.get() == PlaceKind::Play;
    let card = move |mark| {
        view! {
            <PlayerCard mark>
                <Show when=is_playing fallback=move || view! { <Role mark /> }>
                    <PlayedBy mark />
                </Show>
            </PlayerCard>
        }
    };
    view! {
        <div class="players">
            {Mark::BOTH.map(card)}
            <div class="scores">
                {move || match place.get() {
                    PlaceKind::Play => view! { <Scores /> <Restart /> }.into_any(),
                    PlaceKind::Review | PlaceKind::Match => view! { <Scores /> }.into_any(),
                    PlaceKind::Puzzles => view! { <PuzzleProgress /> }.into_any(),
                }}
            </div>
        </div>
    }
}

#[component]
fn OpenSheet(sheet: Sheet, place: Memo<PlaceKind>) -> impl IntoView {
    let is_playing = move || place.get() == PlaceKind::Play;
    view! {
        <SheetFrame sheet>
            {match sheet {
                Sheet::Games => view! { <Chooser /> }.into_any(),
                Sheet::Custom => view! { <CustomSize /> }.into_any(),
                Sheet::MyGames => view! { <MyGames /> }.into_any(),
                Sheet::Settings => view! { <Show when=is_playing><PlaySettings /></Show> <Settings /> }.into_any(),
                Sheet::Share => view! {
                    <Link />
                    <div class="beside-offers"><SaveAsSgf /> <ChangeSide /></div>
                    <h3 prop:textContent=text("share.paste") />
                    <OpenAGame />
                }.into_any(),
                Sheet::OpenAGame => view! { <OpenAGame /> }.into_any(),
                Sheet::Invite => view! { <Invitation /> <Link /> }.into_any(),
                Sheet::SendMove | Sheet::SendResult => view! { <Link /> }.into_any(),
                Sheet::AllPuzzles => view! { <AllPuzzles /> }.into_any(),
            }}
        </SheetFrame>
    }
}
