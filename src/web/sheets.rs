//! What each sheet holds.

use leptos::prelude::*;

use super::chooser::Chooser;
use super::controls::SheetFrame;
use super::friend::{ChangeSide, Invitation, WhatTheRelaySees};
use super::my_games::MyGames;
use super::play::{CustomSize, Opponents, PlaySettings, PlayedBy, Rules};
use super::puzzle::AllPuzzles;
use super::screen::NameField;
use super::settings::Settings;
use super::share::{Link, OpenAGame, SaveAsSgf};
use super::store::use_store;
use crate::app::{PlaceKind, Sheet};
use crate::language::text;

#[component]
pub fn OpenSheet(sheet: Sheet) -> impl IntoView {
    let is_playing = use_store().peek(|model| model.place_kind() == PlaceKind::Play);
    view! {
        <SheetFrame sheet>
            {match sheet {
                Sheet::Games => view! { <Chooser /> }.into_any(),
                Sheet::Custom => view! { <CustomSize /> }.into_any(),
                Sheet::MyGames => view! { <MyGames /> }.into_any(),
                Sheet::Player(mark) => view! {
                    <div class="group">
                        <NameField label=text("card.name") mark />
                        {is_playing.then(|| view! { <PlayedBy mark /> })}
                    </div>
                    {is_playing.then(|| view! { <Opponents mark /> })}
                }.into_any(),
                Sheet::Rules => view! { <Rules /> }.into_any(),
                Sheet::Settings => view! { {is_playing.then(PlaySettings)} <Settings /> }.into_any(),
                Sheet::Share => view! {
                    <Link />
                    <div class="buttons"><SaveAsSgf /> <ChangeSide /></div>
                    <WhatTheRelaySees />
                    <h3 prop:textContent=text("share.paste") />
                    <OpenAGame />
                }.into_any(),
                Sheet::OpenAGame => view! { <OpenAGame /> }.into_any(),
                Sheet::Invite => view! { <Invitation /> <Link /> <WhatTheRelaySees /> }.into_any(),
                Sheet::SendMove | Sheet::SendResult => view! { <Link /> }.into_any(),
                Sheet::AllPuzzles => view! { <AllPuzzles /> }.into_any(),
            }}
        </SheetFrame>
    }
}
