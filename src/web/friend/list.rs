//! The list `Your matches`, and the count of matches that wait for the player.

use leptos::prelude::*;

use crate::app::chooser::Choice;
use crate::app::friend::{ListMessage, MatchRow};
use crate::app::{Model, Navigation};
use crate::language::{say, text};
use crate::web::board::Picture;
use crate::web::browser::date;
use crate::web::controls::{Button, WayBack};
use crate::web::store::use_store;

#[component]
pub fn MatchList() -> impl IntoView {
    let list = use_store().select(Model::match_list_view);
    let rows = Memo::new(move |_| list.get().rows);
    view! {
        <Show when=move || !rows.read().is_empty()>
            <h3 prop:textContent=text("games.matches") />
            <ul class="group rows" role="list" aria-label=text("games.matches")>
                {move || rows.get().into_iter().map(|row| view! { <Row row /> }).collect_view()}
            </ul>
        </Show>
        <Show when=move || list.read().has_removed>
            <WayBack said=text("match.removed") key="button.undo-remove" sends=ListMessage::UndoRemove />
        </Show>
    }
}

#[component]
fn Row(row: MatchRow) -> impl IntoView {
    let (store, id) = (use_store(), row.id);
    let remind = row.may_not_have_arrived.then(|| ListMessage::Remind(id.clone()));
    let open = Navigation::Chosen(Choice::Match(id.clone()));
    view! {
        <li class:waiting=row.waits_for_me>
            <button type="button" on:click=move |_| store.dispatch(open.clone())>
                <Picture picture=row.picture />
                <b prop:textContent=row.title />
                <small class="state" prop:textContent=row.state />
                <small prop:textContent=row.moved_at.map(date::how_long_ago).unwrap_or_default() />
            </button>
            {remind.map(|sends| view! { <Button key="button.remind" sends class="icon-only" /> })}
            <Button key="button.remove" sends=ListMessage::Remove(id) class="icon-only" />
        </li>
    }
}

/// The count on the Games button. It is the button's description, so the button's name stays the
/// same.
#[component]
pub fn WaitingCount() -> impl IntoView {
    let store = use_store();
    let count = store.select(|model| Some(model.waiting_matches()).filter(|&count| count > 0));
    let words = move || count.get().map(|count| say("match.waiting", &[("number", &count)]));
    view! {
        <span class="count" aria-hidden="true" prop:textContent=move || count.get().map(|count| count.to_string()).unwrap_or_default() />
        <span id="waiting" hidden prop:textContent=move || words().unwrap_or_default() />
    }
}
