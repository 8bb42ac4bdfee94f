//! The review's controls and findings, which take the toolbar's place.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use tictactoe::wording::advice;

use super::button::{Button, icons};
use super::{Page, live};
use crate::web::browser::dom;
use crate::web::review::{Review, Reviewer};

/// The button that was pressed goes away with its panel, so the focus is handed on.
pub fn open(reviewer: Reviewer) {
    reviewer.open();
    dom::focus_when_drawn("previous-move".into());
}

fn close(reviewer: Reviewer) {
    reviewer.close();
    dom::focus_when_drawn("review".into());
}

fn play_from_here(page: Page) {
    page.reviewer.play_from_here();
    let shape = page.store.series().game().shape();
    if let Some(cursor) = page.pointer.cursor(shape) {
        dom::focus_when_drawn(shape.name(cursor));
    }
}

pub fn on_key(reviewer: Reviewer, event: &KeyboardEvent) {
    if !reviewer.is_open()
        || event.alt_key()
        || event.meta_key()
        || dom::is_inside(event, "input, select, .sheet")
    {
        return;
    }
    match event.key().as_str() {
        "ArrowLeft" => reviewer.go(|at| at.saturating_sub(1)),
        "ArrowRight" => reviewer.go(|at| at + 1),
        "Home" => reviewer.go(|_| 0),
        "End" => reviewer.go(|_| usize::MAX),
        "Escape" => close(reviewer),
        _ => return,
    }
    event.prevent_default();
}

#[component]
pub fn ReviewPanel(page: Page) -> impl IntoView {
    let reviewer = page.reviewer;
    let when = move |test: fn(Review) -> bool| move || reviewer.review().is_some_and(test);
    let (can_go_back, can_go_on) =
        (when(|review| review.at > 0), when(|review| review.at < review.game.moves().len()));
    let step = |label, icon, to: fn(usize) -> usize| {
        Button::new(label, move || reviewer.go(to)).icon(icon).class("icon-only")
    };
    let buttons = [
        step("First move", icons::FIRST, |_| 0).enabled(can_go_back).class("icon-only leap"),
        step("Previous move", icons::PREVIOUS, |at| at.saturating_sub(1))
            .enabled(can_go_back)
            .id("previous-move"),
        step("Next move", icons::NEXT, |at| at + 1).enabled(can_go_on),
        step("Last move", icons::LAST, |_| usize::MAX).enabled(can_go_on).class("icon-only leap"),
        Button::new("Play from here", move || play_from_here(page))
            .class("primary")
            .enabled(when(|review| review.shown().outcome().is_none())),
        Button::new("Close review", move || close(reviewer)).icon(icons::CLOSE).class("icon-only"),
    ];
    view! {
        <section class="review" aria-label="Review">
            <Findings reviewer />
            <div class="steps">{buttons.into_iter().map(Button::view).collect_view()}</div>
        </section>
    }
}

#[component]
fn Findings(reviewer: Reviewer) -> impl IntoView {
    let findings = Memo::new(move |_| {
        let Some(Review { game, mistakes, .. }) = reviewer.review() else { return Vec::new() };
        mistakes
            .into_iter()
            .map(|(index, mistake)| (index, advice::mistake(&game, index, mistake)))
            .collect()
    });
    let finding = move |(index, text): (usize, String)| {
        Button::new(&text, move || reviewer.go(|_| index)).view()
    };
    let progress = move || {
        let Some(Review { game, judged, mistakes, .. }) = reviewer.review() else {
            return String::new();
        };
        advice::review_progress(game.shape(), judged, game.moves().len(), mistakes.len())
    };
    view! {
        <div class="findings">
            <p class="help">{live::text(progress)}</p>
            <div aria-live="polite">{live::views(move || findings.get().into_iter().map(finding))}</div>
        </div>
    }
}
