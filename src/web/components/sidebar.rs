//! All that stands beside the board or, on an upright phone, above and below it.

use leptos::prelude::*;
use tictactoe::rules::Mark;
use tictactoe::wording::play;

use super::alerts::Alerts;
use super::button::icons;
use super::card::Card;
use super::review_panel::ReviewPanel;
use super::settings::Settings;
use super::share::Share;
use super::sheet::Sheet;
use super::status::Status;
use super::toolbar::Toolbar;
use super::{Page, live};

#[component]
pub fn Sidebar(page: Page) -> impl IntoView {
    let Page { store, sheets, reviewer, .. } = page;
    let rule = move || {
        let shape = page.scene.read().game.shape();
        format!("{} · {}", play::size(shape), play::rule(shape))
    };
    let is_reviewing = Memo::new(move |_| reviewer.is_open());
    let controls = move || match is_reviewing.get() {
        true => view! { <ReviewPanel page /> }.into_any(),
        false => view! { <Toolbar page /> }.into_any(),
    };
    let sheet = move || {
        sheets.open().map(|sheet| match sheet {
            Sheet::Settings => sheets.frame(sheet, view! { <Settings page /> }.into_any()),
            Sheet::Share => sheets.frame(sheet, view! { <Share store /> }.into_any()),
        })
    };
    view! {
        <div class="sidebar">
            <header>
                <div>
                    <h1>"Tic-tac-toe"</h1>
                    <p>{live::text(rule)}</p>
                </div>
                {sheets.button(Sheet::Settings).icon(icons::SETTINGS).class("icon-only").view()}
            </header>
            <div class="players">
                <Card store mark=Mark::X />
                <Card store mark=Mark::O />
                <p class="draws">{live::text(move || format!("Draws: {}", store.series().tally().draws))}</p>
            </div>
            <Status page />
            <Alerts notices=store.notices />
            {live::views(move || [controls()])}
            {live::views(sheet)}
        </div>
    }
}
