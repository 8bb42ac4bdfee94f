//! The review's panel: its findings in a box that scrolls, and the buttons that step through the
//! game.

use leptos::prelude::*;

use super::graph::Graph;
use super::lists::{BestMoves, Findings, MovesPlayed};
use crate::app::review::Message;
use crate::app::{Navigation, Sheet};
use crate::language::text;
use crate::web::controls::{Button, icons};

#[component]
pub fn ReviewPanel() -> impl IntoView {
    view! {
        <section class="review" aria-label=text("button.review")>
            <div class="study">
                <BestMoves />
                <Findings />
                <Graph />
                <MovesPlayed />
                <Button label=text("button.share") sends=Navigation::ToggleSheet(Sheet::Share) icon=icons::SHARE />
            </div>
            <div class="steps">
                <Button label=text("button.first-move") sends=Message::First icon=icons::FIRST class="icon-only leap" />
                <Button label=text("button.previous-move") sends=Message::Previous icon=icons::PREVIOUS class="icon-only" id="previous-move" />
                <Button label=text("button.next-move") sends=Message::Next icon=icons::NEXT class="icon-only" />
                <Button label=text("button.last-move") sends=Message::Last icon=icons::LAST class="icon-only leap" />
                <Button label=text("button.play-from-here") sends=Message::PlayFromHere class="primary" />
                <Button label=text("button.close-review") sends=Message::Close icon=icons::CLOSE class="icon-only" />
            </div>
        </section>
    }
}
