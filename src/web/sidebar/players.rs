//! The two cards, and under them whose scores they are.

use leptos::prelude::*;

use super::player_card::PlayerCard;
use super::puzzle_list::PuzzleList;
use crate::app::Model;
use crate::language::{say, text};
use crate::rules::Mark;
use crate::series::Event;
use crate::web::controls::{Button, drawn, icons, when};
use crate::web::store::use_store;

#[component]
pub fn Players() -> impl IntoView {
    let below = |is_in_puzzles| match is_in_puzzles {
        true => view! { <PuzzleList /> }.into_any(),
        false => view! { <Scores /> }.into_any(),
    };
    view! {
        <div class="players">
            <PlayerCard mark=Mark::X />
            <PlayerCard mark=Mark::O />
            {drawn(Model::is_in_puzzles, below)}
        </div>
    }
}

#[component]
fn Scores() -> impl IntoView {
    let store = use_store();
    let restart = || {
        view! { <Button label=text("button.restart") sends=Event::Restart icon=icons::RESTART /> }
            .into_any()
    };
    let draws = store.select(|model| say("score.draws", &[("draws", &model.tally().draws)]));
    view! {
        <div class="scores">
            <p>
                <span prop:textContent=store.select(Model::whose_scores) />
                <span class="draws" prop:textContent=draws />
            </p>
            {when(Model::is_in_own_games, restart)}
        </div>
    }
}
