//! What each sheet holds.

use leptos::prelude::*;

use super::chooser::Chooser;
use super::controls::{Button, SheetFrame};
use super::friend::{ChangeSide, Invitation, QrCode, WhatTheRelaySees};
use super::lesson::LessonList;
use super::my_games::MyGames;
use super::play::{CustomSize, Opponents, PlaySettings, PlayedBy, Rules};
use super::puzzle::AllPuzzles;
use super::screen::{NameField, RuleField};
use super::set_up::BoardField;
use super::settings::Settings;
use super::share::{Link, OpenAGame, SaveAsSgf};
use super::store::use_store;
use crate::app::chooser::Choice;
use crate::app::{Model, Navigation, PlaceKind, Sheet, share};
use crate::language::text;

#[component]
pub fn OpenSheet(sheet: Sheet) -> impl IntoView {
    let place = use_store().peek(Model::place_kind);
    let is_playing = place == PlaceKind::Play;
    view! {
        <SheetFrame sheet>
            {match sheet {
                Sheet::Games => view! { <Chooser /> }.into_any(),
                Sheet::Custom => view! { <CustomSize /> }.into_any(),
                Sheet::Lessons => LessonList().into_any(),
                Sheet::MyGames => view! { <MyGames /> }.into_any(),
                Sheet::Player(mark) => view! {
                    <div class="group">
                        <NameField label=text("card.name") mark />
                        {is_playing.then(|| view! { <PlayedBy mark /> })}
                    </div>
                    {is_playing.then(|| view! { <Opponents mark /> })}
                }.into_any(),
                Sheet::Rules if is_playing => view! { <Rules /> }.into_any(),
                Sheet::Rules => view! {
                    <div class="group">{(place == PlaceKind::SetUp).then(BoardField)} <RuleField /></div>
                }.into_any(),
                Sheet::Settings => view! { {is_playing.then(PlaySettings)} <Settings /> }.into_any(),
                Sheet::Share => view! {
                    <Link />
                    <div class="buttons">
                        <SaveAsSgf />
                        {matches!(place, PlaceKind::Play | PlaceKind::Review).then(|| {
                            view! { <Button key="button.copy-embed-code" sends=share::Message::CopyEmbedCode /> }
                        })}
                        <ChangeSide />
                    </div>
                    <WhatTheRelaySees />
                    <h3 prop:textContent=text("share.paste") />
                    <OpenAGame />
                }.into_any(),
                Sheet::OpenAGame => view! {
                    <OpenAGame />
                    <div class="buttons"><Button key="set-up.title" sends=Navigation::Chosen(Choice::SetUp) /></div>
                }.into_any(),
                Sheet::Invite => view! { <Invitation /> <Link /> <QrCode /> <WhatTheRelaySees /> }.into_any(),
                Sheet::SendMove | Sheet::SendResult => view! { <Link /> }.into_any(),
                Sheet::AllPuzzles => view! { <AllPuzzles /> }.into_any(),
            }}
        </SheetFrame>
    }
}
