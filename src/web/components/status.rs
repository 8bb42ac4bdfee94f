//! Whose turn it is or who has won, and the lines of help under that.

use leptos::prelude::*;
use tictactoe::series::Overlay;
use tictactoe::series::{Phase, Player};
use tictactoe::wording::{advice, play};

use super::button::Button;
use super::{Page, live};
use crate::web::lessons::HintState;

#[component]
pub fn Status(page: Page) -> impl IntoView {
    let Page { store, pointer, reviewer, .. } = page;
    // What was played, for screen readers; a name; and the words after it.
    let parts = move || match reviewer.review() {
        Some(review) => (
            String::new(),
            String::new(),
            advice::review_step(&review.shown(), review.game.moves().len()),
        ),
        None => {
            let (name, words) = play::status(&store.series());
            (play::last_move(store.series().game()), name, words.into())
        }
    };
    let class = move || match store.series().phase() {
        _ if reviewer.is_open() => "messages reviewing",
        Phase::Turn(_, Player::Human) => "messages",
        Phase::Turn(_, Player::Computer(_)) => "messages thinking",
        Phase::Pausing(_) => "messages result pausing",
        Phase::Over(_) => "messages result",
    };
    let is_aiming = Memo::new(move |_| pointer.aimed().is_some());
    let place = move || pointer.aimed().into_iter().for_each(|cell| pointer.play(cell));
    view! {
        <div class=live::text(class)>
            <div>
                <p role="status">
                    <span class="unseen">{live::text(move || parts().0)}</span>
                    <bdi>{live::text(move || parts().1)}</bdi>
                    {live::text(move || parts().2)}
                </p>
                <div aria-live="polite">
                    <p class="help">{live::text(move || help(page))}</p>
                    <p class="help">{live::text(move || legend(page))}</p>
                    <p class="unseen">{live::text(move || spoken_sums(page))}</p>
                </div>
            </div>
            {live::views(move || is_aiming.get().then(|| Button::new("Place", place).class("primary place").view()))}
        </div>
    }
}

fn help(page: Page) -> String {
    let series = page.store.series();
    let shape = series.game().shape();
    let has_legend =
        page.store.series().overlay() != Overlay::Nothing && series.game().outcome().is_none();
    match (page.pointer.aimed(), page.lessons.hint()) {
        _ if page.reviewer.is_open() => String::new(),
        (Some(cell), _) => play::aiming(shape, cell),
        (_, Some(HintState::Seeking)) => advice::SEEKING_HINT.into(),
        (_, Some(HintState::Found(hint))) => advice::hint(shape, hint),
        _ if has_legend => String::new(),
        _ => play::aside(&series).into(),
    }
}

fn legend(page: Page) -> String {
    let scene = page.scene.read();
    let shape = scene.game.shape();
    match (scene.overlay, page.pointer.cursor(shape)) {
        (Overlay::LineSums, Some(cursor)) if !scene.has_room_for_all_sums() => {
            advice::sums_through_legend(shape, cursor)
        }
        (Overlay::LineSums, _) => advice::SUMS_LEGEND.into(),
        _ if scene.game.outcome().is_some() => String::new(),
        (Overlay::Priorities, _) => advice::PRIORITIES_LEGEND.into(),
        (Overlay::Outcomes, _) => advice::outcomes_legend(shape, scene.game.turn()),
        (Overlay::Nothing, _) => String::new(),
    }
}

fn spoken_sums(page: Page) -> String {
    let scene = page.scene.read();
    let lines = page.pointer.cursor(scene.game.shape()).map(|cursor| scene.summed_lines(cursor));
    advice::sums(scene.game.board(), &lines.unwrap_or_default())
}
