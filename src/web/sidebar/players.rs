//! The two cards, and under them whose scores they are.

use leptos::prelude::*;

use super::player_card::PlayerCard;
use super::puzzle_list::PuzzleList;
use crate::app::Model;
use crate::language::{say, text};
use crate::rules::Mark;
use crate::series::Event;
use crate::web::controls::{Button, icons};
use crate::web::store::use_store;

#[component]
pub fn Players() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="players">
            <PlayerCard mark=Mark::X />
            <PlayerCard mark=Mark::O />
            <Show when=move || store.read(Model::is_in_puzzles) fallback=Scores>
                <PuzzleList />
            </Show>
        </div>
    }
}

#[component]
fn Scores() -> impl IntoView {
    let store = use_store();
    let draws = store.select(|model| say("score.draws", &[("draws", &model.tally().draws)]));
    view! {
        <div class="scores">
            <p>
                <span prop:textContent=store.select(Model::whose_scores) />
                <span class="draws" prop:textContent=draws />
            </p>
            <Show when=move || store.read(Model::is_in_own_games)>
                <Button label=text("button.restart") sends=Event::Restart icon=icons::RESTART />
            </Show>
        </div>
    }
}
