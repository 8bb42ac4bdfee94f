//! Whose turn it is or who has won, and the lines of help under that.

use leptos::prelude::*;
use tictactoe::series::{Overlay, Phase, Player};
use tictactoe::wording::{advice, play};

use super::button::Button;
use super::{Page, live};
use crate::web::lessons::HintState;

#[component]
pub fn Status(page: Page) -> impl IntoView {
    let Page { store, pointer, reviewer, .. } = page;
    let parts = Memo::new(move |_| parts(page));
    let class = move || match store.series().phase() {
        _ if reviewer.is_open() => "messages",
        _ if pointer.aimed().is_some() => "messages aiming",
        Phase::Turn(_, Player::Human) => "messages",
        Phase::Turn(_, Player::Computer(_)) => "messages thinking",
        Phase::Pausing(_) => "messages result pausing",
        Phase::Over(_) => "messages result",
    };
    let place = move || pointer.aimed().into_iter().for_each(|cell| pointer.play(cell));
    view! {
        <div class=live::text(class)>
            <div>
                <p role="status">
                    <span class="unseen">{live::text(move || parts.get().0)}</span>
                    <bdi>{live::text(move || parts.get().1)}</bdi>
                    {live::text(move || parts.get().2)}
                </p>
                <div aria-live="polite">
                    <p class="help">{live::text(move || help(page))}</p>
                    <p class="help">{live::text(move || legend(page))}</p>
                    <p class="unseen">{live::text(move || spoken_sums(page))}</p>
                </div>
            </div>
            {Button::new("Place", place).class("primary place").view()}
        </div>
    }
}

/// What was played, for screen readers; a name; and the words after it.
fn parts(page: Page) -> (String, String, String) {
    if let Some(review) = page.reviewer.review() {
        let step = advice::review_step(&review.shown(), review.game.moves().len());
        return (String::new(), String::new(), step);
    }
    let series = page.store.series();
    let (name, words) = play::status(&series);
    (play::last_move(series.game()), name, words.into())
}

fn help(page: Page) -> String {
    let series = page.store.series();
    let shape = series.game().shape();
    let has_legend = series.overlay() != Overlay::Nothing && series.game().outcome().is_none();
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
