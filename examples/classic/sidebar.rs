//! The players' cards, the status, and the controls.

use leptos::prelude::*;
use tictactoe::rules::{Mark, Outcome, Shape};

use crate::store::Store;

#[component]
pub fn Sidebar() -> impl IntoView {
    let store: Store = expect_context();
    let sizes = (2..=19).map(|side| {
        view! { <option value=side selected=side == 3>{side} "×" {side}</option> }
    });
    let resize = move |event| {
        let side = event_target_value(&event).parse().expect("every option is a number");
        store.restart(Shape::new(side, side, side).expect("every option is in range"));
    };
    view! {
        <aside>
            <h1>"Tic-tac-toe"</h1>
            <Card mark=Mark::X />
            <Card mark=Mark::O />
            <p role="status">{move || status(store)}</p>
            <label>"Size " <select on:change=resize>{sizes.collect_view()}</select></label>
            <label>
                <input
                    type="checkbox"
                    prop:checked=store.has_computer
                    on:change=move |event| store.set_computer(event_target_checked(&event))
                />
                "The computer plays O"
            </label>
            <button on:click=move |_| store.restart(store.shape())>"Restart"</button>
        </aside>
    }
}

/// The styles colour the current one blue.
#[component]
fn Card(mark: Mark) -> impl IntoView {
    let store: Store = expect_context();
    let current = move || (store.turn() == Some(mark)).then_some("true");
    view! {
        <div class="card" role="group" aria-label=format!("Player {mark}") aria-current=current>
            <b class:x=mark == Mark::X class:o=mark == Mark::O>{mark.to_string()}</b>
            <input type="text" aria-label="Name" bind:value=store.names[mark] />
            <b data-score="">{move || store.scores.read()[mark]}</b>
        </div>
    }
}

fn status(store: Store) -> String {
    let game = store.game.read();
    match game.outcome() {
        None => format!("{} to move", store.names[game.turn()].get()),
        Some(Outcome::Draw) => "Draw".into(),
        Some(Outcome::Won(winner)) => {
            let line = game.winning_lines().next().expect("a win has a line");
            let sum = game.board().sum(line);
            format!("{} wins: the line adds up to {sum}", store.names[winner].get())
        }
    }
}
