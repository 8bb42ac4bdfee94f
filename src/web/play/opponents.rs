//! The list `Opponents`: Auto's creatures, to choose from.

use leptos::prelude::*;

use crate::app::screen::Creature;
use crate::engine::Rank;
use crate::language::text;
use crate::rules::Mark;
use crate::series::{Event, Player};
use crate::web::controls::{Button, Face, aria};
use crate::web::store::use_store;

/// Shows nothing unless Auto plays the side `mark`.
#[component]
pub fn Opponents(mark: Mark) -> impl IntoView {
    let store = use_store();
    let play = store.select(|model| model.play_view());
    let beaten = store.select(|model| model.my_games_view().beaten_on(model.game().shape()));
    let opponent = move |rank: Rank| {
        let Creature { face, name_key } = Creature::of(rank);
        let star = || view! { <i class="star" role="img" aria-label=text("card.beaten") /> };
        view! {
            <li>
                <Button key=name_key sends=Event::RankChosen(rank) attr:aria-current=move || aria(play.get().rank == rank)>
                    <Face face />
                    {move || beaten.read().contains(&rank).then(star)}
                </Button>
            </li>
        }
    };
    view! {
        <Show when=move || play.get().players[mark] == Player::Auto>
            <div class="group opponents">
                <p class="help" prop:textContent=text("card.opponents-help") />
                <ul role="list" aria-label=text("card.opponents")>{Rank::all().map(opponent).collect_view()}</ul>
            </div>
        </Show>
    }
}
